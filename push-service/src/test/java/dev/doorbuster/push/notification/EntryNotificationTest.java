package dev.doorbuster.push.notification;

import static dev.doorbuster.push.PushTestFixture.awaitMails;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.getInbox;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.sale.EntryResult;
import dev.doorbuster.testkit.TestEvents;
import org.junit.jupiter.api.Test;

class EntryNotificationTest {

  @Test
  void eachResultOfEachAttemptIsNotifiedOnceWithPageLink() {
    var user = createContact();
    var events = TestEvents.get();
    var first =
        new EntryResult(
            "noon", "Noon drop", user, "kettle", "Kettle", 2, 1, "https://shop.example/noon");
    var second = new EntryResult("noon", "Noon drop", user, "mug", null, 1, 2, null);

    events.publish(EventType.ENTRY_WAITLISTED, first);
    events.publish(EventType.ENTRY_LOST, first);
    events.publish(EventType.ENTRY_LOST, first);
    events.publish(EventType.ENTRY_LOST, second);
    events.awaitConsumed();

    assertThat(extractStrings(getInbox(user).getItems(), "text"))
        .containsExactly(
            "Hello Ann. Your entry for mug did not win. Thank you for taking part.",
            "Hello Ann. Your entry for Kettle did not win. Thank you for taking part. https://shop.example/noon",
            "Hello Ann. You are on the waitlist for 2 x Kettle. We will tell you if it becomes available. https://shop.example/noon");
    awaitMails(user, 3);
  }
}
