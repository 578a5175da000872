package dev.doorbuster.push.message;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.MessageContent;
import dev.doorbuster.events.push.PushRequest;
import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.platform.idempotency.IdempotencyService;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.push.channel.ChannelSenderRegistry;
import dev.doorbuster.push.contact.Contact;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryOrigin;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.template.Template;
import dev.doorbuster.push.template.TemplateService;
import dev.doorbuster.push.template.TemplateVariables;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Creates the deliveries of requested messages, for both HTTP and Kafka. */
@Service
public class MessageBatchService {
  record SendCommand(IdempotencyKey key, PushRequest request) {
    RequestFingerprint toFingerprint() {
      return new RequestFingerprint(
          request.userId(),
          request.channels(),
          request.template(),
          request.content(),
          request.variables(),
          request.expiresAt());
    }
  }

  /** The hashed form of a request. A null {@code expiresAt} is omitted, as in stored hashes. */
  record RequestFingerprint(
      String userId,
      List<Channel> channels,
      @Nullable String template,
      @Nullable MessageContent content,
      @Nullable Map<String, Object> variables,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Instant expiresAt) {}

  private final TemplateService templates;
  private final ContactRepository contacts;
  private final ChannelSenderRegistry senders;
  private final DeliveryFactory deliveryFactory;
  private final DeliveryRepository deliveries;
  private final ErasedUserRepository erasedUsers;
  private final IdempotencyService idempotency;
  private final Clock clock;

  MessageBatchService(
      TemplateService templates,
      ContactRepository contacts,
      ChannelSenderRegistry senders,
      DeliveryFactory deliveryFactory,
      DeliveryRepository deliveries,
      ErasedUserRepository erasedUsers,
      IdempotencyService idempotency,
      Clock clock) {
    this.templates = templates;
    this.contacts = contacts;
    this.senders = senders;
    this.deliveryFactory = deliveryFactory;
    this.deliveries = deliveries;
    this.erasedUsers = erasedUsers;
    this.idempotency = idempotency;
    this.clock = clock;
  }

  /** Returns a message id or an error for each command, in order. */
  @RetryableTransactional
  List<ItemResult<String>> executeCommands(List<SendCommand> commands) {
    var batch = beginBatch(commands.stream().map(SendCommand::request).toList());
    var results =
        idempotency.executeIdempotently(
            commands,
            SendCommand::key,
            SendCommand::toFingerprint,
            command -> {
              var id = Uuids.generate();
              batch.add(command.request, id, null, clock.instant());
              return id.toString();
            });
    batch.flush();
    return results;
  }

  /** Loads the templates and contacts of {@code requests}. Requires a transaction. */
  public Batch beginBatch(List<PushRequest> requests) {
    erasedUsers.acquireSharedErasureLock();
    var names = requests.stream().map(PushRequest::template).filter(Objects::nonNull).distinct();
    return new Batch(
        templates.loadLookup(names.toList()),
        contacts.loadLookup(requests.stream().map(PushRequest::userId).toList()));
  }

  public final class Batch {
    private final Function<String, Template> templateByName;
    private final Function<String, Contact> contactByUserId;
    private final DeliveryBuffer buffer = new DeliveryBuffer(deliveries);

    private Batch(
        Function<String, Template> templateByName, Function<String, Contact> contactByUserId) {
      this.templateByName = templateByName;
      this.contactByUserId = contactByUserId;
    }

    /** Adds a delivery for each channel of {@code request}, or throws and adds none. */
    public void add(PushRequest request, UUID messageId, @Nullable String requestId, Instant at) {
      var template = request.template() == null ? null : templateByName.apply(request.template());
      var compiled =
          template == null
              ? templates.compile(requireNonNull(request.content()), null)
              : templates.compile(template);
      request.channels().forEach(channel -> senders.requireSendable(channel, compiled));
      var contact = contactByUserId.apply(request.userId());
      var variables = TemplateVariables.of(request.variables());
      var spec =
          new DeliveryFactory.MessageSpec(
              DeliveryOrigin.MESSAGE, messageId, 0, contact, compiled, variables, at);
      var message = new ArrayList<Delivery>();
      for (var channel : request.channels()) {
        // An inbox message is delivered as it is rendered, so expiry is checked first.
        var delivery = spec.newDelivery(channel).withExpiresAt(request.expiresAt());
        delivery.cancelIfExpired(clock.instant());
        if (delivery.getState().isOpen()) {
          delivery =
              template == null || template.isEnabled()
                  ? deliveryFactory.createDelivery(spec, channel, null)
                  : deliveryFactory.createSuppressed(spec, channel, "template_disabled");
        }
        message.add(
            delivery.withRequest(requestId, request.template()).withExpiresAt(request.expiresAt()));
      }
      buffer.add(message);
    }

    public void flush() {
      buffer.flush();
    }
  }
}
