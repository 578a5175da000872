package dev.doorbuster.push.provider.http;

import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.SendResult.Retry;
import dev.doorbuster.push.provider.SendResult.Unknown;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javax.net.ssl.SSLHandshakeException;
import org.eclipse.jetty.client.CompletableResponseListener;
import org.eclipse.jetty.client.DuplexConnectionPool;
import org.eclipse.jetty.client.HttpClient;
import org.eclipse.jetty.client.ProxyAuthenticationProtocolHandler;
import org.eclipse.jetty.client.Request;
import org.eclipse.jetty.client.Response;
import org.eclipse.jetty.client.WWWAuthenticationProtocolHandler;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.util.component.LifeCycle;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.http.client.FilteredHostException;
import org.springframework.boot.http.client.HttpClientSettings;
import org.springframework.boot.http.client.HttpCookieHandling;
import org.springframework.boot.http.client.HttpRedirects;
import org.springframework.boot.http.client.InetAddressFilter;
import org.springframework.boot.http.client.JettyHttpClientBuilder;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;

/**
 * Sends POST requests without retries or redirects. Jetty's client is used directly: it reports
 * whether a failed request was transmitted, and connects to the IP address that the filter checked.
 */
@Component
@Lazy // Starts no threads unless an HTTP provider is enabled.
public final class HttpSender implements AutoCloseable {
  private static final int MIN_CONCURRENCY = 64;
  private static final int MAX_CONCURRENCY = 4000;

  private static final int MAX_RESPONSE_BYTES = 64 << 10;
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);

  /** RongCloud requires connections to be closed within one minute. */
  private static final Duration MAX_CONNECTION_AGE = Duration.ofSeconds(50);

  /** Below the common 5 s server keep-alive: a send that races a close has an unknown result. */
  private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(4);

  private final HttpClient client;
  private final Duration timeout;

  /** Creates the bean that the providers share. */
  HttpSender() {
    this(Duration.ofSeconds(15), InetAddressFilter.all());
  }

  public HttpSender(Duration timeout, InetAddressFilter addressFilter) {
    this.timeout = timeout;
    var settings =
        HttpClientSettings.defaults()
            .withTimeouts(CONNECT_TIMEOUT, timeout)
            .withRedirects(HttpRedirects.DONT_FOLLOW)
            .withCookieHandling(HttpCookieHandling.DISABLE)
            .withInetAddressFilter(addressFilter);
    client = new JettyHttpClientBuilder().build(settings);
    client.setMaxRequestsQueuedPerDestination(MAX_CONCURRENCY);
    client.setIdleTimeout(IDLE_TIMEOUT.toMillis());
    client.setUserAgentField(new HttpField(HttpHeader.USER_AGENT, "Doorbuster"));
    client
        .getHttpClientTransport()
        .setConnectionPoolFactory(destination -> {
          var pool = new DuplexConnectionPool(destination, MAX_CONCURRENCY);
          pool.setMaxDuration(MAX_CONNECTION_AGE.toMillis());
          return pool;
        });
    LifeCycle.start(client);
    // These would turn a 401 that has no challenge into a protocol error.
    client.getProtocolHandlers().remove(WWWAuthenticationProtocolHandler.NAME);
    client.getProtocolHandlers().remove(ProxyAuthenticationProtocolHandler.NAME);
  }

  /**
   * Returns half a second's worth of {@code ratePerSecond}. That covers a response time of 200 ms,
   * plus the worker's poll interval and transactions.
   */
  public static int calculateConcurrency(@Nullable Integer ratePerSecond) {
    return ratePerSecond == null
        ? MIN_CONCURRENCY
        : Math.clamp(ratePerSecond / 2, MIN_CONCURRENCY, MAX_CONCURRENCY);
  }

  public Request newPostRequest(URI url) {
    return client
        .newRequest(url)
        .method(HttpMethod.POST)
        .idleTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS);
  }

  /**
   * Passes the response to {@code classifier}. Without a response, returns {@link Retry} if the
   * request was not transmitted and {@link Unknown} if it may have been.
   */
  public SendResult send(Request request, Function<HttpResponse, SendResult> classifier) {
    var requestSent = new AtomicBoolean();
    var responseHeaders = new AtomicReference<@Nullable Response>();
    request.onRequestHeaders(_ -> requestSent.set(true)).onResponseHeaders(responseHeaders::set);
    try {
      var response = new CompletableResponseListener(request, MAX_RESPONSE_BYTES).send().join();
      return classifier.apply(new HttpResponse(response, response.getContent()));
    } catch (CompletionException e) {
      var response = responseHeaders.get();
      if (response != null) {
        // Reading the body failed, but the status is known.
        return classifier.apply(new HttpResponse(response, new byte[0]));
      }
      return classifyFailure(e.getCause() == null ? e : e.getCause(), requestSent.get());
    }
  }

  private static SendResult classifyFailure(Throwable cause, boolean requestSent) {
    if (cause instanceof FilteredHostException) {
      return Retry.forChannel("the host has no public address");
    }
    var causeName = cause.getClass().getSimpleName();
    return requestSent && !(cause instanceof SSLHandshakeException)
        ? new Unknown("no response: " + causeName)
        : Retry.forChannel("could not connect: " + causeName);
  }

  @Override
  public void close() {
    LifeCycle.stop(client);
  }
}
