package dev.doorbuster.push.notification;

import dev.doorbuster.push.delivery.DeliveryOrigin;
import dev.doorbuster.push.template.BuiltInTemplate;
import dev.doorbuster.push.template.TemplateVariables;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One message from a built-in template. It is sent once for each {@code sourceId} and {@code
 * messageIndex}, which are derived from the event's data, so a republished event sends nothing.
 *
 * @param expiresAt when an unsent payment request e-mail becomes wrong, unless its order is paid or
 *     cancelled earlier; the inbox message is dated and stays
 * @param supersedingIndexes the messages of {@code sourceId} after which its e-mail is not sent
 */
record Notification(
    BuiltInTemplate template,
    DeliveryOrigin origin,
    UUID sourceId,
    int messageIndex,
    String userId,
    TemplateVariables variables,
    @Nullable String eventId,
    Instant at,
    @Nullable Instant expiresAt,
    List<Integer> supersedingIndexes) {}
