package dev.doorbuster.platform.web;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.error.ExceptionTranslator;
import dev.doorbuster.platform.security.AccessInterceptor;
import dev.doorbuster.platform.security.CorsPolicy;
import dev.doorbuster.platform.security.RequestAuthorizer;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.springframework.http.HttpHeaders;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.util.DisconnectedClientHelper;

/** Writes every exception as {@code application/problem+json}, regardless of {@code Accept}. */
@ControllerAdvice
class ApiExceptionHandler {

  private final RequestAuthorizer authorizer;

  ApiExceptionHandler(RequestAuthorizer authorizer) {
    this.authorizer = authorizer;
  }

  @ExceptionHandler
  void handleException(Exception failure, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    if (response.isCommitted()) {
      if (!DisconnectedClientHelper.isClientDisconnectedException(failure)) {
        var _ = ExceptionTranslator.translate(failure);
      }
      // After the response is committed, only an aborted connection signals truncation.
      ServletContextRequest.getServletContextRequest(request).getServletChannel().abort(failure);
      return;
    }
    var entity = translate(failure, request).toResponse();
    var origin = response.getHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN);
    response.reset();
    response.setStatus(entity.getStatusCode().value());
    entity.getHeaders().toSingleValueMap().forEach(response::setHeader);
    if (failure instanceof ErrorResponse framework) {
      framework.getHeaders().toSingleValueMap().forEach(response::setHeader);
    }
    if (origin != null) {
      CorsPolicy.addResponseHeaders(response::setHeader);
    }
    response.getOutputStream().write(Objects.requireNonNull(entity.getBody()));
  }

  private ApiException translate(Exception failure, HttpServletRequest request) {
    // Spring rejects a wrong path, method or media type before authorization has run.
    if (failure instanceof ErrorResponse && AccessInterceptor.getPrincipal(request) == null) {
      try {
        var _ = authorizer.authenticate(request.getHeader(HttpHeaders.AUTHORIZATION));
      } catch (ApiException unauthorized) {
        return unauthorized;
      }
    }
    return ExceptionTranslator.translate(failure);
  }
}
