package dev.doorbuster.platform.web.fastpath;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a handler that runs on Jetty's I/O thread, bypassing the servlet and MVC layers. That is
 * several times cheaper, and a waiting request holds no thread.
 *
 * <p>The handler <b>must never block</b>, and returns a {@code CompletableFuture<ResponseEntity>}.
 * It may take path variables, string or integer query parameters, a JSON body, an {@code
 * ApiPrincipal} and an {@code IdempotencyKey}. A {@code byte[]} body is sent as serialized JSON. It
 * is also a normal MVC handler, for large bodies, preflight requests and OpenAPI.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface NonBlockingEndpoint {}
