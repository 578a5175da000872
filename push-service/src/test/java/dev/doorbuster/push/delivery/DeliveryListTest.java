package dev.doorbuster.push.delivery;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.SMS;
import static dev.doorbuster.push.PushTestFixture.awaitMessage;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.sendMessage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.push.provider.SendResult;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeliveryListTest {
  @Test
  void pagesMergeStatesAndChannelsInQueueOrder() {
    var user = createContact();
    SMS.stubResults(user, new SendResult.InvalidRecipient("no route", false));
    var expectedIds = new ArrayList<String>();
    for (var each : List.of("sms failed", "inbox delivered", "sms accepted", "email accepted")) {
      var channelAndState = each.split(" ", 2);
      var messageId = sendMessage(user, channelAndState[0], "Hi");
      expectedIds.add(awaitMessage(messageId, channelAndState[1]).getString("deliveries.0.id"));
    }

    var firstPage = SERVICE.shop().get("/v1/deliveries?order=newest&limit=3");
    var secondPage =
        SERVICE
            .shop()
            .get("/v1/deliveries?order=newest&limit=1&after=" + firstPage.getString("next"));

    assertThat(extractStrings(firstPage.getItems(), "id"))
        .isEqualTo(expectedIds.reversed().subList(0, 3));
    assertThat(extractStrings(secondPage.getItems(), "id")).containsExactly(expectedIds.getFirst());
    assertThat(listIds("channel=sms")).endsWith(expectedIds.get(0), expectedIds.get(2));
    assertThat(listIds("state=accepted")).endsWith(expectedIds.get(2), expectedIds.get(3));
    assertThat(listIds("channel=sms&state=failed")).endsWith(expectedIds.getFirst());
  }

  private static List<String> listIds(String filter) {
    return extractStrings(SERVICE.shop().getAllItems("/v1/deliveries?" + filter), "id");
  }
}
