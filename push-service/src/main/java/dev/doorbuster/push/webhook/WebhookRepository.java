package dev.doorbuster.push.webhook;

import java.util.List;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

public interface WebhookRepository extends JpaRepository<Webhook, UUID> {
  /** Runs a single statement; {@code findAll} would wrap it in a transaction. */
  @Query("from Webhook")
  List<Webhook> findAllWithoutTransaction();

  default List<Webhook> findAllActive() {
    return findAllWithoutTransaction().stream().filter(Webhook::isActive).toList();
  }
}
