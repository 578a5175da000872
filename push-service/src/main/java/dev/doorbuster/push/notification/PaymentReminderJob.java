package dev.doorbuster.push.notification;

import java.time.Clock;
import java.time.Instant;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Sends the payment reminders that are due. */
@Component
class PaymentReminderJob {

  private final PaymentReminderRepository repository;
  private final PaymentReminderService service;
  private final Clock clock;

  PaymentReminderJob(
      PaymentReminderRepository repository, PaymentReminderService service, Clock clock) {
    this.repository = repository;
    this.service = service;
    this.clock = clock;
  }

  /** The initial delay lets the consumer apply the payments that arrived during the downtime. */
  @Scheduled(initialDelayString = "30s", fixedDelayString = "2s")
  void sendDueReminders() {
    sendRemindersDueAt(clock.instant());
  }

  void sendRemindersDueAt(Instant now) {
    for (var ids = repository.findDueOrderIds(now);
        !ids.isEmpty();
        ids = repository.findDueOrderIds(now)) {
      service.sendReminders(ids, now);
    }
  }
}
