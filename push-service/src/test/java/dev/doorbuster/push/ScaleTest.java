package dev.doorbuster.push;

import static dev.doorbuster.push.PushTestFixture.MAIL;
import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.platform.csv.XlsxWriter;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestHttpClient;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A million contacts in the profile's 512 MB heap, shared with Kafka and the SMTP server. */
@Tag("scale")
class ScaleTest {
  private static final int MILLION = 1_000_000;
  private static final Duration TIMEOUT = Duration.ofMinutes(10);
  private static final Map<String, String> AUDIENCE = Map.of("tag", "million");

  @BeforeAll
  static void importMillionContacts(@TempDir Path directory) throws IOException {
    var csv = directory.resolve("contacts.csv");
    try (var out = Files.newBufferedWriter(csv)) {
      out.write("userId,name,email,city\n");
      for (int i = 0; i < MILLION; i++) {
        out.write("m" + i + ",Name " + i + ",m" + i + "@example.com,Town " + i % 100 + "\n");
      }
    }
    var shop = SERVICE.shop().timeout(TIMEOUT).contentType("text/csv");
    long startNanos = System.nanoTime();
    var report =
        shop.post("/v1/contacts/import?tag=million", BodyPublishers.ofFile(csv)).expectStatus(200);
    printElapsed("import", startNanos);
    assertThat(report.getLong("accepted")).isEqualTo(MILLION);
  }

  @Test
  void workbookUpdatesMillionContacts(@TempDir Path directory) throws IOException {
    var file = directory.resolve("contacts.xlsx");
    writeWorkbook(file);
    var shop = SERVICE.shop().timeout(TIMEOUT).contentType(XlsxWriter.MEDIA_TYPE);
    long startNanos = System.nanoTime();

    var report = shop.post("/v1/contacts/import", BodyPublishers.ofFile(file)).expectStatus(200);

    printElapsed("import of a workbook", startNanos);
    assertThat(report.getLong("updated")).isEqualTo(MILLION);
  }

  @Test
  void inboxCampaignDeliversAndExportsMillionMessages() throws IOException {
    var campaign = TestCampaign.createDraft("inbox", AUDIENCE, Map.of());
    long startNanos = System.nanoTime();

    awaitCount(campaign.performAction("start"), "delivered", MILLION);

    printElapsed("inbox campaign", startNanos);
    assertThat(PushTestFixture.getInbox("m999999").getString("items.0.text"))
        .isEqualTo("Hello Name 999999");
    for (var filter : List.of("state=failed", "state=delivered&order=newest", "userId=m5", "")) {
      for (var path : List.of("?" + filter, "?campaignId=" + campaign.id() + "&" + filter)) {
        startNanos = System.nanoTime();
        SERVICE.shop().get("/v1/deliveries" + path).expectStatus(200);
        printElapsed(path, startNanos);
      }
    }
    assertThat(countExportedLines("/v1/deliveries?campaignId=" + campaign.id()))
        .isEqualTo(MILLION + 1);
    assertThat(countExportedLines("/v1/contacts?tag=million")).isEqualTo(MILLION + 1);
  }

  @Test
  void orderEmailIsSentDuringMillionRecipientCampaignAndCancelKeepsCounts() throws Exception {
    var buyer = PushTestFixture.createContact();
    var campaign =
        TestCampaign.start("email", IntStream.range(0, MILLION).mapToObj(i -> "m" + i).toList());
    long phaseStartNanos = System.nanoTime();
    awaitCount(campaign, "accepted", 20_000);
    printElapsed("the first 20,000 mails", phaseStartNanos);
    var arrived = new CountDownLatch(1);
    MAIL.setListener(mail -> {
      if (mail.isTo(PushTestFixture.getEmailAddress(buyer))) {
        arrived.countDown();
      }
    });
    var events = TestEvents.get();
    events.publish(EventType.ORDER_UPDATED, TestOrders.createOrder(UUID.randomUUID(), buyer));
    long startNanos = System.nanoTime();

    events.publish(EventType.ORDER_PAID, TestOrders.createOrder(UUID.randomUUID(), buyer));

    assertThat(arrived.await(1, TimeUnit.MINUTES)).isTrue();
    printElapsed("an order's mail", startNanos);
    assertThat(campaign.fetchCampaign().getLong("counts.pending")).isGreaterThan(MILLION / 2);
    awaitCount(campaign, "accepted", 150_000);
    phaseStartNanos = System.nanoTime();
    awaitCount(campaign, "accepted", 200_000);
    printElapsed("50,000 later mails", phaseStartNanos);
    startNanos = System.nanoTime();
    campaign.performAction("cancel");
    Polling.await()
        .atMost(TIMEOUT)
        .until(() -> !campaign.fetchCampaign().getField("endedAt").isNull());
    printElapsed("cancel", startNanos);
    var ended = campaign.fetchCampaign();
    assertThat(ended.getLong("counts.accepted")).isEqualTo(MAIL.getReceivedCount() - 1);
    assertThat(ended.getLong("counts.accepted") + ended.getLong("counts.cancelled"))
        .isEqualTo(MILLION);
  }

  @Test
  void burstOfSaleWonEventsCreatesOneInboxMessageEach() {
    var deliveredCounter =
        SERVICE
            .getBean(MeterRegistry.class)
            .counter("doorbuster.deliveries", "channel", "inbox", "state", "delivered");
    double before = deliveredCounter.count();
    long startNanos = System.nanoTime();

    for (int thousand = 0; thousand < 200; thousand++) {
      TestEvents.get()
          .publishAll(
              IntStream.range(thousand * 1000, thousand * 1000 + 1000)
                  .mapToObj(i ->
                      TestEvents.createEvent(
                          EventType.SALE_WON, TestOrders.createSaleWon(Uuids.generate(), "w" + i)))
                  .toList());
    }

    Polling.await().atMost(TIMEOUT).until(() -> deliveredCounter.count() == before + 200_000);
    printElapsed("200,000 wins", startNanos);
    assertThat(PushTestFixture.getInbox("w199999").getItems()).hasSize(1);
  }

  private static void awaitCount(TestCampaign campaign, String state, long count) {
    Polling.await()
        .atMost(TIMEOUT)
        .pollInterval(Duration.ofMillis(200))
        .until(() -> campaign.fetchCampaign().getLong("counts." + state) >= count);
  }

  private static long countExportedLines(String path) throws IOException {
    TestHttpClient shop = SERVICE.shop().timeout(TIMEOUT).accept("text/csv");
    long startNanos = System.nanoTime();
    var bytes = shop.getStream(path).body();
    try (var csv = new BufferedReader(new InputStreamReader(bytes, StandardCharsets.UTF_8))) {
      long lines = csv.lines().count();
      printElapsed("export of " + path, startNanos);
      return lines;
    }
  }

  /** Has two million shared strings, as a spreadsheet would save the same table. */
  private static void writeWorkbook(Path file) throws IOException {
    try (var out = Files.newOutputStream(file);
        var workbook = new Workbook(out, "test", null)) {
      var sheet = workbook.newWorksheet("Contacts");
      sheet.value(0, 0, "Name");
      sheet.value(0, 1, "Email");
      sheet.value(0, 2, "Points");
      for (int i = 0; i < MILLION; i++) {
        sheet.value(i + 1, 0, "Name " + i);
        sheet.value(i + 1, 1, "m" + i + "@example.com");
        sheet.value(i + 1, 2, i % 100);
        if (i % 10_000 == 0) {
          sheet.flush();
        }
      }
    }
  }

  private static void printElapsed(String job, long startNanos) {
    System.out.printf("%s: %.2f s%n", job, (System.nanoTime() - startNanos) / 1e9);
  }
}
