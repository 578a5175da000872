package dev.doorbuster.platform.messaging.parked;

import dev.doorbuster.platform.scheduling.PollingWorker;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Runs a requested replay of all parked events. It makes no query while none is requested. */
@Component
class ParkedEventReplayJob extends PollingWorker {

  ParkedEventReplayJob(ParkedEventService service) {
    super("parked-event-replay", Duration.ofMillis(250), service::replayNextPage);
  }
}
