package dev.doorbuster.mailcatcher;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Retains the newest mails, up to {@link #MAX_MAILS} and {@link #MAX_BYTES}. */
final class Mailbox {
  static final int MAX_MAILS = 1000;
  static final long MAX_BYTES = 32L << 20;

  private final Deque<Mail> newestFirst = new ArrayDeque<>();
  private long totalBytes;
  private long count;

  synchronized Mail addMail(String from, List<String> to, byte[] data) {
    var mail = new Mail(++count, Instant.now(), from, to, data);
    newestFirst.addFirst(mail);
    totalBytes += mail.getSize();
    while (newestFirst.size() > MAX_MAILS || totalBytes > MAX_BYTES) {
      totalBytes -= newestFirst.removeLast().getSize();
    }
    return mail;
  }

  synchronized List<Mail> getMails() {
    return List.copyOf(newestFirst);
  }

  synchronized long getReceivedCount() {
    return count;
  }
}
