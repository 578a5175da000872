package dev.doorbuster.push.provider.smtp;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.push.provider.OutboundMessage;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UnsupportedEncodingException;
import java.net.URI;
import java.time.Clock;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.james.mime4j.codec.EncoderUtil;
import org.apache.james.mime4j.util.MimeUtil;
import org.eclipse.angus.mail.util.QPEncoderStream;
import org.springframework.util.FastByteArrayOutputStream;
import org.springframework.util.StringUtils;

/**
 * Serializes a message as MIME by calling the encoders directly. Jakarta Mail's {@code MimeMessage}
 * scans the class path for them on each use, which costs many times more than the send itself.
 */
final class MailComposer {
  /** "=_" cannot occur in quoted-printable, and a body containing the boundary is encoded. */
  private static final String BOUNDARY = "=_doorbuster";

  private static final int MAX_LINE_LENGTH = 990;
  private static final Pattern CONTROL_CHARACTERS = Pattern.compile("[\\p{Cc}\\u2028\\u2029]+");
  private static final DateTimeFormatter DATE_FORMAT =
      DateTimeFormatter.ofPattern("EEE, d MMM yyyy HH:mm:ss xx", Locale.US);

  private final Clock clock;
  private final String sender;
  private final String domain;
  private final String fixedHeaders;

  MailComposer(MailProperties properties, Clock clock) {
    this.clock = clock;
    var from = parseMailbox("doorbuster.mail.from", properties.from());
    sender = from.getAddress();
    domain = sender.substring(sender.lastIndexOf('@') + 1);
    var replyTo =
        StringUtils.hasText(properties.replyTo())
            ? "Reply-To: " + parseMailbox("doorbuster.mail.reply-to", properties.replyTo()) + "\r\n"
            : "";
    fixedHeaders = "From: " + from + "\r\n" + replyTo + "MIME-Version: 1.0\r\n";
  }

  private static InternetAddress parseMailbox(String propertyName, String text) {
    try {
      var parsed = new InternetAddress(text, true);
      return new InternetAddress(parsed.getAddress(), parsed.getPersonal(), "UTF-8");
    } catch (AddressException | UnsupportedEncodingException _) {
      throw new InvalidFieldException(
          propertyName, "must be one address, as in: Shop <hello@shop.example>");
    }
  }

  String getSender() {
    return sender;
  }

  String getDomain() {
    return domain;
  }

  /** Returns the message as ASCII with a trailing CRLF. {@code to} must already be validated. */
  byte[] compose(OutboundMessage message, String to) throws IOException {
    var headers = new StringBuilder(fixedHeaders);
    headers.append("To: ").append(to);
    headers.append("\r\nDate: ").append(DATE_FORMAT.format(ZonedDateTime.now(clock)));
    headers.append("\r\nMessage-ID: <").append(message.deliveryId()).append('@').append(domain);
    headers.append(">\r\n");
    if (message.subject() != null) {
      headers.append("Subject: ").append(encodeSubject(message.subject())).append("\r\n");
    }
    if (message.unsubscribeUrl() != null) {
      var url = URI.create(message.unsubscribeUrl()).toASCIIString();
      headers.append("List-Unsubscribe: <").append(url).append(">\r\n");
      headers.append("List-Unsubscribe-Post: List-Unsubscribe=One-Click\r\n");
    }
    var mail = new FastByteArrayOutputStream(2048);
    writeAscii(mail, headers.toString());
    if (message.html() == null) {
      var text = message.text();
      writePart(mail, "plain", text.endsWith("\n") ? text : text + "\n");
    } else {
      writeAscii(mail, "Content-Type: multipart/alternative; boundary=\"" + BOUNDARY + "\"\r\n");
      writeAscii(mail, "\r\n--" + BOUNDARY + "\r\n");
      writePart(mail, "plain", message.text());
      writeAscii(mail, "\r\n--" + BOUNDARY + "\r\n");
      writePart(mail, "html", message.html());
      writeAscii(mail, "\r\n--" + BOUNDARY + "--\r\n");
    }
    return mail.toByteArray();
  }

  /** Replaces line breaks with spaces, and encodes "=?" so that clients do not decode it. */
  private static String encodeSubject(String text) {
    int prefixLength = "Subject: ".length();
    var line = CONTROL_CHARACTERS.matcher(text).replaceAll(" ").strip();
    if (line.contains("=?") || EncoderUtil.hasToBeEncoded(line, prefixLength)) {
      line =
          EncoderUtil.encodeEncodedWord(
              line, EncoderUtil.Usage.TEXT_TOKEN, prefixLength, UTF_8, null);
    }
    return MimeUtil.fold(line, prefixLength);
  }

  private static void writePart(OutputStream mail, String subtype, String text) throws IOException {
    var body = text.replace("\r\n", "\n").replace('\r', '\n').replace("\n", "\r\n").getBytes(UTF_8);
    boolean sevenBit = isSevenBit(body) && !text.contains(BOUNDARY);
    writeAscii(mail, "Content-Type: text/" + subtype + "; charset=UTF-8\r\n");
    var encoding = sevenBit ? "7bit" : "quoted-printable";
    writeAscii(mail, "Content-Transfer-Encoding: " + encoding + "\r\n\r\n");
    if (sevenBit) {
      mail.write(body);
    } else {
      var encoder = new QPEncoderStream(mail);
      encoder.write(body);
      encoder.flush();
    }
  }

  private static boolean isSevenBit(byte[] body) {
    int column = 0;
    for (byte b : body) {
      column = b == '\n' ? 0 : column + 1;
      if (b <= 0 || column > MAX_LINE_LENGTH) {
        return false;
      }
    }
    return true;
  }

  private static void writeAscii(OutputStream mail, String ascii) throws IOException {
    mail.write(ascii.getBytes(US_ASCII));
  }
}
