package dev.doorbuster.push.consent;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.push.config.PublicUrlProperties;
import dev.doorbuster.push.contact.Contact;
import dev.doorbuster.push.contact.RecipientHash;
import dev.doorbuster.push.contact.SuppressionRepository;
import dev.doorbuster.push.recipientkey.KeyWrapCipher;
import dev.doorbuster.push.recipientkey.RecipientKey;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.springframework.stereotype.Service;

/**
 * Creates and verifies unsubscribe links. A token is the encrypted hashes of the user ID and e-mail
 * address. It needs no database row, reveals neither value, and stays valid after the delivery is
 * purged or the user is erased.
 */
@Service
public class UnsubscribeLinkService {

  private static final int PAYLOAD_LENGTH = 2 * RecipientHash.LENGTH;
  private static final int SIGNATURE_LENGTH = 16;

  private final SuppressionRepository suppressionRepository;
  private final LinkSecretRepository secretRepository;
  private final KeyWrapCipher cipher;
  private final String baseUrl;

  UnsubscribeLinkService(
      SuppressionRepository suppressionRepository,
      LinkSecretRepository secretRepository,
      RecipientKey key,
      PublicUrlProperties properties) {
    this.suppressionRepository = suppressionRepository;
    this.secretRepository = secretRepository;
    this.cipher = key.getLinkCipher();
    this.baseUrl = properties.publicUrl() + "/v1/unsubscribe/";
  }

  public String createLink(Contact contact) {
    var hashes = RecipientHash.forUnsubscribe(Channel.EMAIL, contact);
    var payload =
        ByteBuffer.allocate(PAYLOAD_LENGTH)
            .put(hashes.getFirst().toBytes())
            .put(hashes.getLast().toBytes());
    return baseUrl
        + Base64.getUrlEncoder().withoutPadding().encodeToString(cipher.encrypt(payload.array()));
  }

  /** Returns a link with an invalid token, so that opening it from a preview has no effect. */
  public String createPreviewLink() {
    return baseUrl + "preview";
  }

  void unsubscribe(String token) {
    suppressionRepository.addAll(Channel.EMAIL, verifyToken(token));
  }

  /** Returns the hashes in {@code token}, or throws a 404 if it is invalid. */
  List<RecipientHash> verifyToken(String token) {
    return Optional.of(token)
        .filter(text -> text.matches("[\\w-]{54}|[\\w-]{64}"))
        .map(Base64.getUrlDecoder()::decode)
        .flatMap(bytes ->
            bytes.length == PAYLOAD_LENGTH + SIGNATURE_LENGTH
                ? verifySignedToken(bytes)
                : cipher.tryDecrypt(bytes))
        .map(ByteBuffer::wrap)
        .map(payload -> List.of(RecipientHash.fromBytes(payload), RecipientHash.fromBytes(payload)))
        .orElseThrow(() ->
            ApiException.of(404, "not_found", "token is malformed or its signature is invalid"));
  }

  /** A token of release 0.1.0 is the plain payload, followed by its truncated HMAC. */
  private Optional<byte[]> verifySignedToken(byte[] token) {
    var payload = Arrays.copyOf(token, PAYLOAD_LENGTH);
    var signature = Arrays.copyOfRange(token, PAYLOAD_LENGTH, token.length);
    return secretRepository
        .findSecret()
        .map(secret -> new HmacUtils(HmacAlgorithms.HMAC_SHA_256, secret).hmac(payload))
        .filter(hmac -> MessageDigest.isEqual(Arrays.copyOf(hmac, SIGNATURE_LENGTH), signature))
        .map(_ -> payload);
  }
}
