package dev.doorbuster.testkit;

import java.util.Map;

/** One key for each role, and the secret that signs buyer tokens. */
public record ApiKeys(
    String admin, String shop, String warehouse, String read, String buyerSecret) {

  public static final ApiKeys TEST =
      new ApiKeys(
          buildKey("admin"),
          buildKey("shop"),
          buildKey("warehouse"),
          buildKey("read"),
          buildKey("buyer"));

  private static String buildKey(String role) {
    return role + "-key-for-tests-0123456789abcdef0123456789";
  }

  /** The Spring properties that give a service these keys. */
  public Map<String, String> toSpringProperties() {
    return Map.of(
        "doorbuster.keys.admin", admin,
        "doorbuster.keys.shop", shop,
        "doorbuster.keys.warehouse", warehouse,
        "doorbuster.keys.read", read,
        "doorbuster.keys.buyer-secrets", buyerSecret);
  }
}
