package dev.doorbuster.seckill.redis;

import dev.doorbuster.platform.redis.LuaScripts;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.util.List;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

/** A Lua script that runs on one sale's keys. Each script's header documents its arguments. */
public record SaleScript(StringRedisTemplate redis, RedisScript<List<Object>> script) {
  public SaleScript(StringRedisTemplate redis, String name) {
    this(redis, LuaScripts.loadListScript("seckill/" + name));
  }

  public List<?> execute(SaleSnapshot sale, List<String> arguments) {
    return redis.execute(script, SaleKeys.of(sale).getScriptKeys(), arguments.toArray());
  }
}
