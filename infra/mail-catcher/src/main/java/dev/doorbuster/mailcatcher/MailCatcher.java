package dev.doorbuster.mailcatcher;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.subethamail.smtp.MessageHandler;
import org.subethamail.smtp.RejectException;
import org.subethamail.smtp.server.SMTPServer;

/** An SMTP server on the loopback address that retains the newest 1,000 mails in memory. */
public final class MailCatcher implements AutoCloseable {
  static final int MAX_MAIL_BYTES = 8 << 20;

  private final Mailbox mailbox = new Mailbox();
  private final SMTPServer server;
  private volatile Consumer<Mail> listener = _ -> {};

  private MailCatcher(int port) {
    server =
        SMTPServer.port(port)
            .bindAddress(InetAddress.getLoopbackAddress())
            .hostName("localhost")
            .backlog(1000)
            .insertReceivedHeaders(false)
            .maxMessageSize(MAX_MAIL_BYTES)
            .messageHandlerFactory(_ -> new Transaction())
            .build();
  }

  /** Listens for SMTP on {@code port}, or on an ephemeral port if it is 0. */
  public static MailCatcher start(int port) {
    var catcher = new MailCatcher(port);
    catcher.server.start();
    return catcher;
  }

  public int getPort() {
    return server.getPortAllocated();
  }

  /** Returns the number of received mails, including evicted ones. */
  public long getReceivedCount() {
    return mailbox.getReceivedCount();
  }

  /** Returns the retained mails, newest first. */
  public List<Mail> getMails() {
    return mailbox.getMails();
  }

  /** Returns the retained mails to {@code address} (case-insensitive), newest first. */
  public List<Mail> findMailsTo(String address) {
    return getMails().stream().filter(mail -> mail.isTo(address)).toList();
  }

  /**
   * Replaces the listener. It runs on the connection's thread before the SMTP reply is sent, so a
   * blocking listener simulates a slow server.
   */
  public void setListener(Consumer<Mail> listener) {
    this.listener = listener;
  }

  @Override
  public void close() {
    server.stop();
  }

  private final class Transaction implements MessageHandler {
    private final List<String> to = new ArrayList<>(1);
    private String from = "";

    @Override
    public void from(String sender) {
      from = sender;
    }

    @Override
    public void recipient(String recipient) {
      to.add(recipient);
    }

    @Override
    public String data(InputStream data) throws IOException, RejectException {
      var bytes = data.readNBytes(MAX_MAIL_BYTES + 1);
      if (bytes.length > MAX_MAIL_BYTES) {
        data.transferTo(OutputStream.nullOutputStream());
        throw new RejectException(552, "5.3.4 A mail has at most " + MAX_MAIL_BYTES + " bytes");
      }
      var mail = mailbox.addMail(from, to, bytes);
      listener.accept(mail);
      return "Caught as " + mail.getId();
    }

    @Override
    public void done() {}
  }
}
