package dev.doorbuster.platform.imports;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.core.io.ClassPathResource;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Loads the data files that describe other products' exports. */
public final class YamlResources {

  private YamlResources() {}

  /** Loads the class path resource {@code imports/NAME.yaml}. */
  public static <T> T load(String name, TypeReference<T> type) {
    try (var yaml = new ClassPathResource("imports/" + name + ".yaml").getInputStream()) {
      Object tree = new Yaml().load(yaml);
      return JsonMapper.shared().convertValue(tree, type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
