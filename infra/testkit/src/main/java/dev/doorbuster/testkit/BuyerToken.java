package dev.doorbuster.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.MACSigner;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** The JWT that a shop signs for a buyer. Immutable: each modifier returns a copy. */
public record BuyerToken(Map<String, Object> claims) {

  /** Creates a token that expires in 24 hours. */
  public static BuyerToken of(String userId) {
    return new BuyerToken(Map.of("sub", userId)).expiresAt(Instant.now().plus(Duration.ofDays(1)));
  }

  public BuyerToken expiresAt(Instant instant) {
    return claim("exp", instant.getEpochSecond());
  }

  public BuyerToken claim(String name, Object value) {
    var changed = new HashMap<>(claims);
    changed.put(name, value);
    return new BuyerToken(changed);
  }

  public BuyerToken without(String claim) {
    var changed = new HashMap<>(claims);
    changed.remove(claim);
    return new BuyerToken(changed);
  }

  public String sign(String secret) {
    var token = new JWSObject(new JWSHeader(JWSAlgorithm.HS256), new Payload(claims));
    try {
      token.sign(new MACSigner(secret.getBytes(UTF_8)));
    } catch (JOSEException e) {
      throw new IllegalArgumentException(e);
    }
    return token.serialize();
  }
}
