package dev.doorbuster.console.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.FlashMap;
import org.springframework.web.servlet.support.SessionFlashMapManager;

/** Replaces Spring's default manager, which the dispatcher servlet finds by this bean name. */
@Component("flashMapManager")
class ConsoleFlashMapManager extends SessionFlashMapManager {
  /** An htmx poll has the redirect target's URL, and must not consume that page's attributes. */
  @Override
  protected boolean isFlashMapForRequest(FlashMap flashMap, HttpServletRequest request) {
    return request.getHeader("HX-Request") == null && super.isFlashMapForRequest(flashMap, request);
  }

  /** Keeps only the newest map, so that a double submit leaves no stale notice for a later page. */
  @Override
  protected void updateFlashMaps(
      List<FlashMap> flashMaps, HttpServletRequest request, HttpServletResponse response) {
    while (flashMaps.size() > 1) {
      flashMaps.removeFirst();
    }
    super.updateFlashMaps(flashMaps, request, response);
  }
}
