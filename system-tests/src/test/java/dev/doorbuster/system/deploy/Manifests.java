package dev.doorbuster.system.deploy;

import static java.util.stream.Collectors.toMap;

import dev.doorbuster.system.fixture.TestProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads the Kubernetes manifests and Compose file under {@code infra}. */
final class Manifests {
  static final Path INFRA_DIRECTORY = TestProcess.REPOSITORY_ROOT.resolve("infra");
  static final Path K8S_DIRECTORY = INFRA_DIRECTORY.resolve("k8s");
  static final List<String> SERVICES = List.of("order", "distribution", "seckill", "push", "stats");

  /** The components that have a container image. */
  static final List<String> IMAGE_NAMES =
      List.of("order", "distribution", "seckill", "push", "stats", "console");

  private Manifests() {}

  static List<JsonNode> parseYaml(String yaml) {
    var loaderOptions = new LoaderOptions();
    loaderOptions.setAllowDuplicateKeys(false);
    return StreamSupport.stream(new Yaml(loaderOptions).loadAll(yaml).spliterator(), false)
        .map(JsonMapper.shared()::<JsonNode>valueToTree)
        .toList();
  }

  static List<JsonNode> readDocuments(String file) {
    return parseYaml(readFile(K8S_DIRECTORY.resolve(file)));
  }

  static JsonNode readFirstDocument(String file) {
    return readDocuments(file).getFirst();
  }

  static JsonNode readContainerSpec(String name) {
    return readFirstDocument("base/" + name + "/deployment.yaml")
        .at("/spec/template/spec/containers/0");
  }

  static JsonNode readComposeServices() {
    return readFirstDocument("../compose.yaml").path("services");
  }

  static Map<String, String> readEnvFile(Path envFile) {
    return readFile(envFile)
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> line.split("=", 2))
        .collect(toMap(pair -> pair[0], pair -> pair[1]));
  }

  static List<Path> listFiles(Path directory, String suffix) {
    try (var paths = Files.walk(directory)) {
      return paths.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String readFile(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
