package dev.doorbuster.push.contact;

import dev.doorbuster.events.push.Channel;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

record ContactResponse(
    String userId,
    @Nullable String name,
    @Nullable String email,
    @Nullable String mobile,
    @Nullable String timeZone,
    List<String> tags,
    List<String> devices,
    Map<String, Object> attributes,
    List<Channel> unsubscribed,
    List<Channel> suppressed) {
  static ContactResponse from(
      Contact contact, List<Channel> unsubscribed, List<Channel> suppressed) {
    return new ContactResponse(
        contact.userId(),
        contact.name(),
        contact.email(),
        contact.mobile(),
        contact.timeZone(),
        contact.tags(),
        contact.devices(),
        contact.attributes(),
        unsubscribed,
        suppressed);
  }
}
