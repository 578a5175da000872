package dev.doorbuster.platform.security;

/** The role of an API key or token. */
public enum Role {
  ADMIN,
  SHOP,
  WAREHOUSE,
  READ,
  /** May only read {@code /actuator/prometheus}. */
  METRICS,
  /** A buyer token. The shop key may call every buyer endpoint, for any user. */
  BUYER,
  /** An anonymous client. */
  ANYONE
}
