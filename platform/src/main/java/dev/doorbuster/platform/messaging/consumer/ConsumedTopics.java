package dev.doorbuster.platform.messaging.consumer;

import java.util.List;
import java.util.Map;
import org.springframework.cloud.stream.config.BindingServiceProperties;
import org.springframework.stereotype.Component;

/** The topics of the service's input bindings. */
@Component
public class ConsumedTopics {

  private final List<String> names;

  ConsumedTopics(BindingServiceProperties properties) {
    names =
        properties.getBindings().entrySet().stream()
            .filter(binding -> binding.getKey().endsWith("-in-0"))
            .map(Map.Entry::getValue)
            .map(binding -> binding.getDestination())
            .toList();
  }

  public List<String> getNames() {
    return names;
  }
}
