package dev.doorbuster.push.recipientkey;

import java.time.Instant;
import java.util.function.UnaryOperator;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** The key that prevents recovering a user id or an address from its hash by enumeration. */
public final class RecipientKey {

  private final byte[] hashKey;
  private final KeyWrapCipher linkCipher;
  private final Instant keyedFrom;

  public RecipientKey(byte[] key, Instant keyedFrom) {
    var derivation = new HmacUtils(HmacAlgorithms.HMAC_SHA_256, key);
    this.hashKey = derivation.hmac("hash");
    this.linkCipher = new KeyWrapCipher(derivation.hmac("link"));
    this.keyedFrom = keyedFrom;
  }

  /** Returns an HMAC function for one thread. */
  public UnaryOperator<byte[]> createHmac() {
    return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, hashKey)::hmac;
  }

  public KeyWrapCipher getLinkCipher() {
    return linkCipher;
  }

  /** False during the conversion delay, in which older replicas must match the stored hashes. */
  public boolean isInUseAt(Instant time) {
    return !time.isBefore(keyedFrom);
  }
}
