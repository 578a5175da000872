package dev.doorbuster.push.provider.smtp;

import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.provider.SendResult.Accepted;
import dev.doorbuster.push.provider.SendResult.AccountError;
import dev.doorbuster.push.provider.SendResult.InvalidMessage;
import dev.doorbuster.push.provider.SendResult.InvalidRecipient;
import dev.doorbuster.push.provider.SendResult.Rejected;
import dev.doorbuster.push.provider.SendResult.Retry;
import dev.doorbuster.push.provider.SendResult.TransientError;
import dev.doorbuster.push.provider.SendResult.Unknown;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The last reply of an SMTP transaction. The first digit of {@code code} determines whether to
 * retry, and the enhanced status (RFC 3463) whether the error concerns the recipient or the
 * message. {@code stage} alone does not: Postfix reports relay and sender errors at RCPT TO.
 *
 * @param code below 200 if there was no reply, in which case {@code text} holds the cause
 */
record SmtpReply(Stage stage, int code, String text) {
  enum Stage {
    CONNECT("on connecting"),
    SENDER("for the sender"),
    RECIPIENT("for the recipient"),
    DATA("before the content"),
    END("after the content");

    private final String description;

    Stage(String description) {
      this.description = description;
    }
  }

  private static final Pattern ENHANCED_STATUS =
      Pattern.compile("\\d{3}[ -](\\d\\.\\d{1,3}\\.\\d{1,3})");

  /** Gmail's daily limit, and Gmail's and Outlook's rejections of an unauthenticated sender. */
  private static final Set<String> ACCOUNT_ERROR_STATUSES = Set.of("5.4.5", "5.7.26", "5.7.515");

  /** Destination address and mailbox statuses. X.1.0, X.1.7 and X.1.8 can concern the sender. */
  private static final Pattern MAILBOX_STATUS =
      Pattern.compile("\\d\\.(1\\.([1-46]|10)|2\\.[0-2])");

  /** A message that is too large, or whose media type is not supported. */
  private static final Pattern CONTENT_STATUS = Pattern.compile("5\\.(2\\.3|3\\.4|6\\.\\d+)");

  boolean isAccepted() {
    return stage == Stage.END && code / 100 == 2;
  }

  /** Whether the connection was closed, or is closing, before the message could be accepted. */
  boolean isDisconnect() {
    return stage != Stage.END && (code < 200 || code == 421);
  }

  SendResult toSendResult() {
    if (isAccepted()) {
      return new Accepted(null);
    }
    var matcher = ENHANCED_STATUS.matcher(text);
    var status = matcher.lookingAt() ? matcher.group(1) : "";
    var reason = formatReason(status);
    boolean beforeRecipient = stage == Stage.CONNECT || stage == Stage.SENDER;
    boolean mailboxError = MAILBOX_STATUS.matcher(status).matches();
    if (code / 100 == 4) {
      if (beforeRecipient || code == 421 || code == 454) {
        return Retry.forChannel(reason);
      }
      return mailboxError ? Retry.forRecipient(reason) : new TransientError(reason);
    }
    if (code / 100 != 5) {
      return stage == Stage.END ? new Unknown(reason) : Retry.forChannel(reason);
    }
    if (beforeRecipient || code == 530 || code == 535 || ACCOUNT_ERROR_STATUSES.contains(status)) {
      return new AccountError(reason);
    }
    if (mailboxError) {
      return new InvalidRecipient(reason, status.equals("5.1.1"));
    }
    boolean contentError =
        CONTENT_STATUS.matcher(status).matches() || (stage == Stage.END && code == 552);
    return contentError ? new InvalidMessage(reason) : new Rejected(reason);
  }

  /** From RCPT TO onward the reply text can contain the address, so only the codes are included. */
  private String formatReason(String status) {
    if (stage == Stage.CONNECT || stage == Stage.SENDER) {
      var description = "SMTP " + stage.description + ": " + text.replaceAll("\\s+", " ").strip();
      return description.substring(0, Math.min(description.length(), 200));
    }
    return "SMTP "
        + stage.description
        + ": "
        + (code < 200 ? "no reply" : (code + " " + status).strip());
  }
}
