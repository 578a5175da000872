package dev.doorbuster.push.recipientkey;

import java.security.GeneralSecurityException;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.spec.SecretKeySpec;

/** AES key wrap (RFC 3394): deterministic authenticated encryption of multiples of 8 bytes. */
public final class KeyWrapCipher {

  private final SecretKeySpec key;

  KeyWrapCipher(byte[] key) {
    this.key = new SecretKeySpec(key, "AES");
  }

  public byte[] encrypt(byte[] plaintext) {
    try {
      return createCipher(Cipher.ENCRYPT_MODE).doFinal(plaintext);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Returns empty if {@code ciphertext} was modified, or was encrypted with another key. */
  public Optional<byte[]> tryDecrypt(byte[] ciphertext) {
    try {
      return Optional.of(createCipher(Cipher.DECRYPT_MODE).doFinal(ciphertext));
    } catch (IllegalBlockSizeException _) {
      return Optional.empty(); // The JDK reports a failed integrity check with this type.
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private Cipher createCipher(int mode) throws GeneralSecurityException {
    var cipher = Cipher.getInstance("AES/KW/NoPadding");
    cipher.init(mode, key);
    return cipher;
  }
}
