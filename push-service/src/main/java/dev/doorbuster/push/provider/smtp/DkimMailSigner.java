package dev.doorbuster.push.provider.smtp;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.util.SharedByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.interfaces.RSAPrivateKey;
import org.simplejavamail.utils.mail.dkim.DkimMessage;
import org.simplejavamail.utils.mail.dkim.DkimSigner;
import org.springframework.boot.ssl.pem.PemContent;
import org.springframework.util.StringUtils;

/** Signs mail, covering both unsubscribe headers as RFC 8058 requires. */
final class DkimMailSigner {
  private final String domain;
  private final String selector;
  private final RSAPrivateKey key;
  private final Session session;

  DkimMailSigner(
      Path keyFile, MailProperties.DkimProperties properties, String senderDomain, Session session)
      throws IOException {
    this.session = session;
    domain = StringUtils.hasText(properties.domain()) ? properties.domain() : senderDomain;
    selector = Validation.requireText("doorbuster.mail.dkim.selector", properties.selector(), 200);
    if (!(PemContent.load(keyFile).getPrivateKey() instanceof RSAPrivateKey rsa)) {
      throw new InvalidFieldException(
          "doorbuster.mail.dkim.key-file", "must contain an RSA private key");
    }
    key = rsa;
    if (!domain.matches(".+\\..+")) {
      throw new InvalidFieldException(
          "doorbuster.mail.dkim.domain", "must be a domain name, such as shop.example");
    }
  }

  byte[] sign(byte[] mail) throws IOException, MessagingException {
    var signer = new DkimSigner(domain, selector, key); // DkimSigner is not thread-safe.
    signer.setCheckDomainKey(false); // Avoids a DNS lookup for each message.
    signer.addHeaderToSign("List-Unsubscribe-Post");
    var signed = new ByteArrayOutputStream(mail.length + 1024);
    var parsed = new MimeMessage(session, new SharedByteArrayInputStream(mail));
    new DkimMessage(parsed, signer).writeTo(signed);
    return signed.toByteArray();
  }
}
