package dev.doorbuster.platform.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Loads scripts from the class path: the name {@code seckill/admit} is {@code
 * redis/seckill/admit.lua}. Several names are concatenated, so that scripts can share functions.
 */
public final class LuaScripts {
  private LuaScripts() {}

  public static RedisScript<Long> loadLongScript(String... names) {
    return RedisScript.of(readSource(names), Long.class);
  }

  @SuppressWarnings("unchecked") // A class literal cannot have type arguments.
  public static RedisScript<List<Object>> loadListScript(String... names) {
    return RedisScript.of(readSource(names), (Class<List<Object>>) (Class<?>) List.class);
  }

  /** A script backed by a {@code Resource} would check the file's timestamp on every execution. */
  private static String readSource(String... names) {
    var source = new StringBuilder();
    try {
      for (var name : names) {
        source.append(new ClassPathResource("redis/" + name + ".lua").getContentAsString(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return source.toString();
  }
}
