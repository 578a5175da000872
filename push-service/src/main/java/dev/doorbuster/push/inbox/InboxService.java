package dev.doorbuster.push.inbox;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.push.campaign.CampaignDefinitionRepository;
import dev.doorbuster.push.contact.Contact;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.contact.SuppressionRepository;
import dev.doorbuster.push.inbox.InboxRepository.Broadcast;
import dev.doorbuster.push.inbox.InboxRepository.Entry;
import dev.doorbuster.push.template.TemplateVariables;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Merges a user's messages with broadcasts. The unread count is queried, so it cannot drift. */
@Service
class InboxService {
  record InboxResponse(List<InboxMessage> items, @Nullable String next, long unread) {}

  private final InboxRepository repository;
  private final CampaignDefinitionRepository definitions;
  private final ContactRepository contacts;
  private final SuppressionRepository suppressions;
  private final ErasedUserRepository erasedUsers;
  private final Clock clock;

  InboxService(
      InboxRepository repository,
      CampaignDefinitionRepository definitions,
      ContactRepository contacts,
      SuppressionRepository suppressions,
      ErasedUserRepository erasedUsers,
      Clock clock) {
    this.erasedUsers = erasedUsers;
    this.clock = clock;
    this.repository = repository;
    this.definitions = definitions;
    this.contacts = contacts;
    this.suppressions = suppressions;
  }

  InboxResponse listMessages(String userId, CursorPageRequest pageRequest) {
    var after =
        pageRequest.after() == null ? InboxCursor.START : InboxCursor.parse(pageRequest.after());
    int limit = pageRequest.limit() + 1;
    var broadcasts = findVisibleBroadcasts(userId);
    var entries = new ArrayList<>(repository.findMessages(userId, after, limit));
    var onPage =
        broadcasts.stream().filter(each -> each.at().isBefore(after.at())).limit(limit).toList();
    if (!onPage.isEmpty()) {
      var contact = contacts.findByUserId(userId).orElse(Contact.empty(userId));
      onPage.forEach(broadcast -> renderBroadcast(broadcast, contact).ifPresent(entries::add));
    }
    entries.sort(Comparator.comparing(Entry::cursor, InboxCursor.NEWEST_FIRST));
    var page = pageRequest.toPage(entries, entry -> entry.cursor().format()).map(Entry::message);
    return new InboxResponse(page.items(), page.next(), countUnread(userId, broadcasts));
  }

  /** Marks all messages if {@code ids} is null. Returns the remaining unread count. */
  @RetryableTransactional
  long markRead(String userId, @Nullable Set<String> ids) {
    erasedUsers.acquireSharedErasureLock(); // A broadcast's read marker holds the user id.

    repository.markMessagesRead(userId, ids);
    repository.markBroadcastsRead(
        userId,
        findVisibleBroadcasts(userId).stream()
            .filter(each -> !each.read() && (ids == null || ids.contains(each.id().toString())))
            .toList());
    return countUnread(userId, findVisibleBroadcasts(userId));
  }

  private long countUnread(String userId, List<Broadcast> broadcasts) {
    return repository.countUnreadMessages(userId)
        + broadcasts.stream().filter(broadcast -> !broadcast.read()).count();
  }

  /** A user who has unsubscribed still sees the broadcasts from before that time. */
  private List<Broadcast> findVisibleBroadcasts(String userId) {
    var broadcasts = repository.findBroadcasts(userId);
    if (broadcasts.isEmpty()) {
      return broadcasts;
    }
    var until = suppressions.findUnsubscribedAt(Channel.INBOX, userId).orElse(Instant.MAX);
    var now = clock.instant();
    return broadcasts.stream()
        .filter(broadcast -> broadcast.at().isBefore(until))
        .filter(broadcast -> !definitions.getByCampaignId(broadcast.id()).isExpiredAt(now))
        .toList();
  }

  private Optional<Entry> renderBroadcast(Broadcast broadcast, Contact contact) {
    var definition = definitions.getByCampaignId(broadcast.id());
    var id = broadcast.id().toString();
    return definitions
        .compileTemplate(definition)
        .render(Channel.INBOX, contact, TemplateVariables.of(definition.variables()), null)
        .map(content ->
            new InboxMessage(
                id, content.subject(), content.text(), broadcast.at(), broadcast.read()))
        .map(message -> new Entry(new InboxCursor(broadcast.at(), 0), message));
  }
}
