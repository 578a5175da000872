package dev.doorbuster.seckill.redis;

import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.util.List;

/** A sale's Redis keys. They share a hash tag, so one script can use them all in a cluster. */
public record SaleKeys(
    String state, String entrants, String queue, String ended, String identities) {

  public static SaleKeys of(SaleSnapshot sale) {
    var prefix = "seckill:{" + sale.id() + "}:";
    return new SaleKeys(
        prefix + "gate",
        prefix + "entrants",
        prefix + "queue",
        prefix + "ended",
        prefix + "identities");
  }

  /** Returns the keys that exist until the sale ends. */
  public List<String> getActiveKeys() {
    return List.of(state, entrants, queue);
  }

  List<String> getScriptKeys() {
    return List.of(state, entrants, queue, ended, identities);
  }
}
