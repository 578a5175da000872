package dev.doorbuster.events.push;

import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.validation.Validation;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A campaign has finished or was cancelled.
 *
 * @param counts recipients by delivery state
 */
public record CampaignEnded(
    UUID id, String name, Channel channel, String state, long total, Map<String, Long> counts)
    implements EventData {

  public CampaignEnded {
    Validation.requirePresent("id", id);
  }

  @Override
  public String key() {
    return id.toString();
  }

  @Override
  public @Nullable String userId() {
    return null;
  }
}
