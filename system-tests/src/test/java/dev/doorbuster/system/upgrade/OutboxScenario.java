package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.events.Topic;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.RecordTooLargeException;
import tools.jackson.databind.JsonNode;

/**
 * A {@code sale.won} event that the release could not send is relayed by the current build. The
 * broker rejects it because the topic's size limit is 1 byte, which unlike a stopped broker does
 * not need a JVM for each service. The limit is stored by Kafka, so it survives the restart.
 */
record OutboxScenario(UpgradeContext context, String saleId) implements UpgradeScenario {

  private static final String USER_ID = "outbox-buyer";

  OutboxScenario(UpgradeContext context) {
    this(context, context.shop().createOpenSale(1));
  }

  @Override
  public void seed(ApiSnapshot snapshot) {
    alterSizeLimit(AlterConfigOp.OpType.SET);
    // The broker applies the limit asynchronously. The probe repeats an event, which has no effect.
    JsonNode probe = context.events().readRecords(Topic.SALES).getFirst();
    String probeKey = probe.at("/data/orderId").asString();
    waitUntil(() ->
        assertThatThrownBy(
                () -> context.events().publishRaw(Topic.SALES, probeKey, probe.toString()))
            .hasCauseInstanceOf(RecordTooLargeException.class));

    assertThat(context.shop().submitEntry(saleId, USER_ID).expectStatus(201).getString("state"))
        .isEqualTo("won");
    waitUntil(() ->
        assertThat(context.shop().getAudit(saleId).getField("balanced").asBoolean()).isTrue());
    snapshot.registerPaths(context.system().seckill(), "/v1/sales/" + saleId + "/audit");
  }

  @Override
  public void verify() {
    assertThat(context.getOutboxAgeSeconds("seckill")).isPositive();
    assertThat(listOrders()).isEmpty();

    alterSizeLimit(AlterConfigOp.OpType.DELETE);

    String orderId = context.shop().awaitOrderId(saleId, USER_ID);
    assertThat(listOrders())
        .extracting(order -> order.path("id").asString())
        .containsExactly(orderId);
    waitUntil(() -> assertThat(context.getOutboxAgeSeconds("seckill")).isZero());
  }

  private List<JsonNode> listOrders() {
    return context.system().order().shop().getAllItems("/v1/orders?saleId=" + saleId);
  }

  private void alterSizeLimit(AlterConfigOp.OpType operation) {
    var topic = new ConfigResource(ConfigResource.Type.TOPIC, Topic.SALES.kafkaName());
    var change =
        new AlterConfigOp(new ConfigEntry(TopicConfig.MAX_MESSAGE_BYTES_CONFIG, "1"), operation);
    try (var admin = Admin.create(Map.copyOf(context.system().readKafkaClientProperties()))) {
      admin
          .incrementalAlterConfigs(Map.of(topic, List.of(change)))
          .all()
          .toCompletionStage()
          .toCompletableFuture()
          .join();
    }
  }
}
