package dev.doorbuster.seckill.sale;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Unpredictable secrets and tickets, as lower-case hex. */
public final class RandomHex {
  private static final SecureRandom RANDOM = new SecureRandom();

  private RandomHex() {}

  public static String generate(int byteCount) {
    var bytes = new byte[byteCount];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
