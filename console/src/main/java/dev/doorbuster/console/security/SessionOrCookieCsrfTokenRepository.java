package dev.doorbuster.console.security;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRepository;
import org.springframework.security.web.csrf.HttpSessionCsrfTokenRepository;

/**
 * Stores the CSRF token in the session if one exists, and otherwise in a cookie, so that anonymous
 * requests allocate no session.
 */
final class SessionOrCookieCsrfTokenRepository implements CsrfTokenRepository {
  private final CsrfTokenRepository session = new HttpSessionCsrfTokenRepository();
  private final CookieCsrfTokenRepository cookie = new CookieCsrfTokenRepository();

  SessionOrCookieCsrfTokenRepository() {
    cookie.setCookieName("doorbuster-sign-in");
    cookie.setCookieCustomizer(builder -> builder.sameSite("Lax"));
  }

  @Override
  public CsrfToken generateToken(HttpServletRequest request) {
    return selectRepository(request).generateToken(request);
  }

  @Override
  public void saveToken(
      @Nullable CsrfToken token, HttpServletRequest request, HttpServletResponse response) {
    selectRepository(request).saveToken(token, request, response);
  }

  @Override
  public @Nullable CsrfToken loadToken(HttpServletRequest request) {
    return selectRepository(request).loadToken(request);
  }

  private CsrfTokenRepository selectRepository(HttpServletRequest request) {
    return request.getSession(false) == null ? cookie : session;
  }
}
