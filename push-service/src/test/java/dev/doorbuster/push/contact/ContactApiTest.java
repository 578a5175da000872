package dev.doorbuster.push.contact;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.getEmailAddress;
import static dev.doorbuster.push.PushTestFixture.importCsv;
import static dev.doorbuster.push.PushTestFixture.putContact;
import static dev.doorbuster.push.PushTestFixture.setConsent;
import static dev.doorbuster.push.PushTestFixture.uniqueName;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestJson;
import dev.doorbuster.testkit.TestResponse;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContactApiTest {
  private final TestHttpClient shop = SERVICE.shop();
  private final String userId = uniqueName("user");
  private final String tag = uniqueName("tag");
  private final String path = "/v1/contacts/" + userId;
  private final Map<String, Object> contactBody =
      Map.of(
          "name", "=Ann, \"Lee\"",
          "email", getEmailAddress(userId),
          "mobile", "+44 7700 900123",
          "timeZone", "Europe/London",
          "tags", List.of(tag, "vip"),
          "devices", List.of("a:1", "b:2"),
          "attributes", Map.of("City", "Leeds", "points", 12.5));

  @Test
  void contactIsCreatedReplacedListedAndDeleted() {
    shop.put(path, contactBody).expectStatus(201);
    assertThat(listUserIds("tag=" + tag)).containsExactly(userId);
    assertThat(listUserIds("email=" + getEmailAddress(userId).toUpperCase(Locale.ROOT)))
        .containsExactly(userId);

    assertThat(shop.put(path, Map.of("name", "Bea")).expectStatus(200).getField("email").isNull())
        .isTrue();
    assertThat(listUserIds("tag=" + tag)).isEmpty();

    shop.delete(path).expectStatus(204);
    shop.get(path).expectStatus(404);
  }

  @Test
  void concurrentPutsAllSucceedAndOneCreates() {
    var statuses = ConcurrentRunner.run(6, _ -> shop.put(path, contactBody).getStatus());

    assertThat(statuses).containsOnly(200, 201).containsOnlyOnce(201);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "email|ann",
        "email|a@b.example, c@d.example",
        "email|Ann <a@b.example>",
        "email|a..b@c.example",
        "mobile|1.38E+10",
        "timeZone|Mars/Base"
      })
  void invalidFieldIsRejectedByName(String field, String value) {
    assertThat(shop.put(path, Map.of(field, value)).expectStatus(400).getString("detail"))
        .startsWith(field);
  }

  @Test
  void importAcceptsLowerCaseTimeZoneAndNestedAttributeHeader() {
    importCsv("", "userId,Time zone,attributes.city\n" + userId + ",europe/berlin,Bonn");

    var contact = shop.get(path).expectStatus(200);
    assertThat(contact.getString("timeZone")).isEqualTo("Europe/Berlin");
    assertThat(contact.getString("attributes.city")).isEqualTo("Bonn");
  }

  @Test
  void importKeepsExistingFieldsAddsTagsAndDoesNotResubscribe() {
    putContact(userId, contactBody);
    setConsent(userId, "email", false);

    importCsv(
        "", "User ID,Name,E-mail,tags,unsubscribed,city,Size\n" + userId + ",,,new,no,York,M");

    var contact = getContact();
    assertThat(contact.getString("name")).isEqualTo(contactBody.get("name"));
    assertThat(contact.getString("email")).isEqualTo(getEmailAddress(userId));
    assertThat(contact.getField("tags").toString())
        .isEqualTo(TestJson.write(List.of(tag, "vip", "new")));
    assertThat(contact.getField("unsubscribed").toString()).isEqualTo("[\"email\"]");
    assertThat(contact.getField("attributes"))
        .isEqualTo(TestJson.parse("{\"City\":\"York\",\"points\":12.5,\"Size\":\"M\"}"));
  }

  @Test
  void importStoresValidRowsAndReportsLinesOfInvalidRows() {
    var address = getEmailAddress(userId);

    var report =
        importCsv(
            "?tag=" + tag,
            """
            Newsletter
            userId;name;email;unsubscribed
            ;Ann;%s;

            ;Bob;not-an-address;
            ;;%s;yes
            ;Nobody;;
            1,23457E+17;Rounded;;
            someone;;;maybe
            Total;5;;
            """
                .formatted(address.toUpperCase(Locale.ROOT), address));

    assertThat(report.getLong("accepted")).isEqualTo(2);
    assertThat(report.getField("errors").findValuesAsString("line"))
        .containsExactly("5", "7", "8", "9", "10");
    assertThat(listUserIds("tag=" + tag)).containsExactly(address);
    var contact = shop.get("/v1/contacts/" + address);
    assertThat(contact.getString("name")).isEqualTo("Ann");
    assertThat(contact.getString("unsubscribed.0")).isEqualTo("email");
  }

  @Test
  void exportedCsvImportsAsEqualContacts() {
    putContact(userId, contactBody);
    setConsent(userId, "app", false);
    var before = getContact().getJson();
    var csv = shop.accept("text/csv").get("/v1/contacts?tag=" + tag).getText();
    setConsent(userId, "app", true);
    shop.delete(path);

    importCsv("", csv);

    assertThat(csv).contains("'=Ann");
    assertThat(getContact().getJson()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({"oldest, -1, -2", "newest, -2, -1"})
  void listByTagFollowsCursorInRequestedOrder(String order, String firstSuffix, String lastSuffix) {
    putContact(userId + "-1", Map.of("tags", List.of(tag)));
    putContact(userId + "-2", Map.of("tags", List.of(tag)));
    var query = "/v1/contacts?limit=1&tag=" + tag + "&order=" + order;

    var firstPage = shop.get(query).expectStatus(200);
    var lastPage = shop.get(query + "&after=" + firstPage.getString("next")).expectStatus(200);

    assertThat(extractStrings(firstPage.getItems(), "userId"))
        .containsExactly(userId + firstSuffix);
    assertThat(extractStrings(lastPage.getItems(), "userId")).containsExactly(userId + lastSuffix);
  }

  private TestResponse getContact() {
    return shop.get(path).expectStatus(200);
  }

  private List<String> listUserIds(String filter) {
    return extractStrings(shop.getAllItems("/v1/contacts?" + filter), "userId");
  }
}
