package dev.doorbuster.push.config;

import java.util.regex.Pattern;

/** Classifies host names without resolving them. */
public final class Hosts {

  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(.+\\.)?localhost\\.?|127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[?::1]?");

  private Hosts() {}

  public static boolean isLoopback(String host) {
    return LOOPBACK.matcher(host).matches();
  }
}
