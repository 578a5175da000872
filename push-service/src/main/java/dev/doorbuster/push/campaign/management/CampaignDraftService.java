package dev.doorbuster.push.campaign.management;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.platform.idempotency.IdempotencyService;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.push.campaign.Campaign;
import dev.doorbuster.push.campaign.CampaignDefinition;
import dev.doorbuster.push.campaign.CampaignDefinitionRepository;
import dev.doorbuster.push.campaign.CampaignRepository;
import dev.doorbuster.push.campaign.audience.CampaignRecipientRepository;
import dev.doorbuster.push.template.Template;
import dev.doorbuster.push.template.TemplateService;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Validates and stores a draft, rejecting content that its channel cannot send. */
@Service
class CampaignDraftService {
  private final CampaignRepository repository;
  private final CampaignDefinitionRepository definitions;
  private final CampaignRecipientRepository recipients;
  private final TemplateService templates;
  private final CampaignValidator validator;
  private final IdempotencyService idempotency;
  private final Clock clock;

  CampaignDraftService(
      CampaignRepository repository,
      CampaignDefinitionRepository definitions,
      CampaignRecipientRepository recipients,
      TemplateService templates,
      CampaignValidator validator,
      IdempotencyService idempotency,
      Clock clock) {
    this.repository = repository;
    this.definitions = definitions;
    this.recipients = recipients;
    this.templates = templates;
    this.validator = validator;
    this.idempotency = idempotency;
    this.clock = clock;
  }

  @RetryableTransactional
  UUID createDraft(IdempotencyKey key, CampaignRequest request) {
    return UUID.fromString(
        idempotency.executeIdempotently(key, request, () -> insertDraft(request).toString()));
  }

  private UUID insertDraft(CampaignRequest request) {
    var audience = request.audience();
    var userIds =
        audience.userIds() == null
            ? null
            : audience.userIds().values().stream().distinct().toList();
    var template = getEnabledTemplate(request.template());
    var definition =
        new CampaignDefinition(
            request.name(),
            request.channel(),
            request.template(),
            template == null ? requireNonNull(request.content()) : template.getContent(),
            template == null ? null : template.getTemplateCode(),
            requireNonNullElse(request.variables(), Map.of()),
            new CampaignDefinition.Audience(
                audience.all(),
                audience.tag(),
                userIds == null ? null : userIds.size(),
                audience.segment(),
                audience.sale()),
            request.sendAt(),
            request.expiresAt(),
            request.ratePerSecond(),
            request.quietHours(),
            requireNonNullElse(request.onUnknown(), CampaignDefinition.OnUnknown.RESEND));
    validator.requireSendable(definition);
    var campaign = new Campaign(definition.sendAt(), clock.instant());
    if (userIds != null) {
      recipients.insertAll(campaign.getId(), 0, userIds);
      campaign.addRecipients(userIds.size(), null);
    }
    definitions.insert(campaign.getId(), definition);
    repository.insert(campaign);
    return campaign.getId();
  }

  private @Nullable Template getEnabledTemplate(@Nullable String name) {
    var template = name == null ? null : templates.loadLookup(List.of(name)).apply(name);
    if (template != null && !template.isEnabled()) {
      throw ApiException.unprocessable("template_disabled", "template " + name + " is not enabled");
    }
    return template;
  }
}
