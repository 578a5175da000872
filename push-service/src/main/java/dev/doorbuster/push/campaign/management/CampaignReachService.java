package dev.doorbuster.push.campaign.management;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.campaign.Campaign;
import dev.doorbuster.push.campaign.CampaignDefinition;
import dev.doorbuster.push.campaign.audience.AudienceReader;
import dev.doorbuster.push.campaign.audience.CampaignRecipientRepository;
import dev.doorbuster.push.channel.ChannelSenderRegistry;
import dev.doorbuster.push.contact.Contact;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.contact.ErasedRecipientFilter;
import dev.doorbuster.push.contact.RecipientHash;
import dev.doorbuster.push.contact.SuppressionRepository;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.template.KnownVariables;
import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Evaluates a campaign's audience as if it were sent now. */
@Service
class CampaignReachService {

  /** Bounds a preview to a few seconds. A larger audience's reach is extrapolated from these. */
  private static final int MAX_EVALUATED_RECIPIENTS = 100_000;

  /** {@code firstUserId} is null if the audience is empty. */
  record Reach(
      long total,
      long reachable,
      boolean estimated,
      @Nullable String firstUserId,
      KnownVariables knownVariables) {}

  private final AudienceReader audienceReader;
  private final CampaignRecipientRepository recipients;
  private final ContactRepository contacts;
  private final SuppressionRepository suppressions;
  private final ErasedRecipientFilter erasedRecipients;
  private final ChannelSenderRegistry senders;
  private final Clock clock;

  CampaignReachService(
      AudienceReader audienceReader,
      CampaignRecipientRepository recipients,
      ContactRepository contacts,
      SuppressionRepository suppressions,
      ErasedRecipientFilter erasedRecipients,
      ChannelSenderRegistry senders,
      Clock clock) {
    this.audienceReader = audienceReader;
    this.recipients = recipients;
    this.contacts = contacts;
    this.suppressions = suppressions;
    this.erasedRecipients = erasedRecipients;
    this.senders = senders;
    this.clock = clock;
  }

  /**
   * A broadcast has no recipient list, so its {@code total} is 0 and the contacts are evaluated.
   */
  Reach evaluateAudience(Campaign campaign, CampaignDefinition definition) {
    var audience = definition.audience();
    var evaluation =
        new Evaluation(
            definition, audience.listed() == null ? clock.instant() : campaign.getCreatedAt());
    boolean isStored =
        !definition.isBroadcast() && (campaign.isAudienceResolved() || audience.listed() != null);
    if (isStored) {
      List<String> userIds;
      do {
        userIds = recipients.findUserIds(campaign.getId(), evaluation.evaluatedCount);
      } while (!userIds.isEmpty() && evaluation.addPage(userIds));
    } else {
      audienceReader.readPages(audience, null, page -> evaluation.addPage(page.items()));
    }
    long total = evaluation.evaluatedCount;
    if (total >= MAX_EVALUATED_RECIPIENTS) {
      total = isStored ? campaign.getRecipientCount() : audienceReader.countMembers(audience);
    }
    boolean estimated = total > evaluation.evaluatedCount;
    long reachable =
        estimated
            ? evaluation.reachableCount * total / evaluation.evaluatedCount
            : evaluation.reachableCount;
    return new Reach(
        definition.isBroadcast() ? 0 : total,
        reachable,
        estimated,
        evaluation.firstUserId,
        evaluation.knownVariables);
  }

  private final class Evaluation {
    private final Channel channel;
    private final Instant listedAt;
    private final KnownVariables knownVariables;
    private final Set<RecipientHash> usedAddresses = new HashSet<>();
    private @Nullable String firstUserId;
    private int evaluatedCount;
    private long reachableCount;

    Evaluation(CampaignDefinition definition, Instant listedAt) {
      this.channel = definition.channel();
      this.listedAt = listedAt;
      this.knownVariables = new KnownVariables().addVariables(definition.variables());
    }

    /** Returns whether more recipients should be evaluated. */
    boolean addPage(List<String> userIds) {
      evaluatedCount += userIds.size();
      userIds.stream()
          .filter(Predicate.not(CampaignRecipientRepository.ERASED_USER_ID::equals))
          .gather(Gatherers.windowFixed(DeliveryRepository.CHUNK_SIZE))
          .forEach(this::addChunk);
      return evaluatedCount < MAX_EVALUATED_RECIPIENTS;
    }

    private void addChunk(List<String> userIds) {
      var isErased = erasedRecipients.loadErasedFilter(userIds, listedAt);
      var chunk = contacts.getAllInOrder(userIds.stream().filter(isErased.negate()).toList());
      if (firstUserId == null && !chunk.isEmpty()) {
        firstUserId = chunk.getFirst().userId();
      }
      chunk.forEach(knownVariables::addAttributes);
      reachableCount +=
          chunk.stream()
              .filter(suppressions.loadUnsubscribedFilter(channel, chunk).negate())
              .filter(loadDeliverableFilter(chunk))
              .filter(contact ->
                  RecipientHash.ofAddress(channel, contact).map(usedAddresses::add).orElse(true))
              .count();
    }

    private Predicate<Contact> loadDeliverableFilter(List<Contact> chunk) {
      return senders.getAll().stream()
          .filter(sender -> sender.getChannel() == channel)
          .findAny()
          .map(sender -> sender.loadSuppressionReasons(chunk))
          .<Predicate<Contact>>map(reasons -> contact -> reasons.apply(contact).isEmpty())
          .orElse(_ -> channel == Channel.INBOX);
    }
  }
}
