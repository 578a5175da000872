package dev.doorbuster.console.web;

import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The probes call no service, because the console must stay available during an outage. */
@RestController
class ProbeController {
  @GetMapping({"/livez", "/readyz"})
  Map<String, String> getStatus() {
    return Map.of("status", "UP");
  }
}
