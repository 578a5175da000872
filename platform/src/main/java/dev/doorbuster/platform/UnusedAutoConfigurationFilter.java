package dev.doorbuster.platform;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfigurationImportFilter;
import org.springframework.boot.autoconfigure.AutoConfigurationMetadata;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.EnvironmentAware;
import org.springframework.core.env.Environment;

/**
 * Excludes auto-configurations by class name prefix. On the shared class path of {@code doorbuster
 * up}, each application would otherwise configure the libraries of all the others.
 */
final class UnusedAutoConfigurationFilter
    implements AutoConfigurationImportFilter, EnvironmentAware {

  private List<String> prefixes = List.of();

  @Override
  public void setEnvironment(Environment environment) {
    var binder = Binder.get(environment);
    var listed = binder.bind("doorbuster.unused-auto-configuration", Bindable.listOf(String.class));
    var redis =
        binder.bind("doorbuster.without-redis", Boolean.class).orElse(false)
            ? Stream.of("org.springframework.boot.data.redis")
            : Stream.<String>empty();
    prefixes = Stream.concat(listed.orElse(List.of()).stream(), redis).toList();
  }

  @Override
  public boolean[] match(@Nullable String[] candidates, AutoConfigurationMetadata metadata) {
    var included = new boolean[candidates.length];
    for (int i = 0; i < candidates.length; i++) {
      var name = candidates[i];
      included[i] = name != null && prefixes.stream().noneMatch(name::startsWith);
    }
    return included;
  }
}
