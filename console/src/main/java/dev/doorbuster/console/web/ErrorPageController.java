package dev.doorbuster.console.web;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.http.HttpStatusCode;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** Renders errors that no exception handler resolved, such as an unknown path. */
@Controller
class ErrorPageController implements ErrorController {
  @RequestMapping("/error")
  ModelAndView showError(HttpServletRequest request) {
    int status =
        request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code
            ? code
            : 404;
    var cause =
        switch (status) {
          case 404, 405 -> "There is no such page.";
          case 400, 413 -> "The request could not be read. A sheet can have up to 500 MB.";
          default -> "The console failed. Its log has the cause.";
        };
    return new ModelAndView("httpError", Map.of("cause", cause), HttpStatusCode.valueOf(status));
  }
}
