package dev.doorbuster.push.webhook;

import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.paging.KeysetQuery;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.Uuids;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;

/** Creates webhooks and changes their state, under optimistic locking. */
@Service
class WebhookService {
  static final int MAX_URL_LENGTH = 2000;

  /** Each event is matched against every active webhook. */
  private static final int MAX_ACTIVE = 50;

  private final WebhookRepository repository;
  private final WebhookUrlValidator urlValidator;
  private final EntityManager entityManager;
  private final Clock clock;

  WebhookService(
      WebhookRepository repository,
      WebhookUrlValidator urlValidator,
      EntityManager entityManager,
      Clock clock) {
    this.repository = repository;
    this.urlValidator = urlValidator;
    this.entityManager = entityManager;
    this.clock = clock;
  }

  /** Not transactional, because URL validation can block on DNS. */
  Webhook create(String url, List<String> types) {
    var uri = urlValidator.validate(url);
    Validation.requireText("url", uri.toASCIIString(), MAX_URL_LENGTH);
    checkActiveLimit();
    return repository.save(new Webhook(uri, types.stream().distinct().toList(), clock.instant()));
  }

  CursorPage<Webhook> findPage(CursorPageRequest pageRequest) {
    return new KeysetQuery("SELECT * FROM webhook")
        .where("state <> ?", Webhook.State.DELETED)
        .fetchPage(entityManager, pageRequest, Webhook.class, Webhook::getId);
  }

  Webhook getById(String id) {
    return repository
        .findById(Uuids.parseOrNotFound("webhook", id))
        .filter(webhook -> webhook.getState() != Webhook.State.DELETED)
        .orElseThrow(() -> ApiException.notFound("webhook", id));
  }

  @RetryableTransactional
  Webhook enable(String id) {
    var webhook = getById(id);
    if (!webhook.isActive()) {
      checkActiveLimit();
      webhook.changeState(Webhook.State.ACTIVE, clock.instant());
    }
    return webhook;
  }

  @RetryableTransactional
  void disable(UUID id) {
    repository
        .findById(id)
        .ifPresent(webhook -> webhook.changeState(Webhook.State.DISABLED, clock.instant()));
  }

  @RetryableTransactional
  void delete(String id) {
    getById(id).changeState(Webhook.State.DELETED, clock.instant());
  }

  private void checkActiveLimit() {
    if (repository.findAllActive().size() >= MAX_ACTIVE) {
      throw ApiException.unprocessable(
          "too_many_webhooks", "At most " + MAX_ACTIVE + " webhooks can be active");
    }
  }
}
