package dev.doorbuster.push.template;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.putContact;
import static dev.doorbuster.push.PushTestFixture.uniqueName;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BuiltInTemplateTest {
  private static final String PATH = "/v1/templates/order-shipped";

  @ParameterizedTest
  @EnumSource
  void defaultContentUsesOnlyKnownVariables(BuiltInTemplate builtIn) {
    var templates = SERVICE.getBean(TemplateService.class);
    var compiled = templates.compile(templates.getByName(builtIn.getTemplateName()));

    assertThat(new KnownVariables().addNames(builtIn.getVariableNames()).findUnknownNames(compiled))
        .isEmpty();
  }

  @Test
  void misspelledVariableIsRejectedAndUnknownOneIsReported() {
    var admin = SERVICE.admin();
    var original = admin.get(PATH);
    putContact(uniqueName("user"), Map.of("attributes", Map.of("Club Level", "gold")));
    try {
      assertThat(
              admin
                  .put(PATH, Map.of("text", "{{trackingnumber}}"))
                  .expectStatus(400)
                  .getString("detail"))
          .contains("{{trackingnumber}}", "{{trackingNumber}}");
      assertThat(admin.get(PATH).getJson()).isEqualTo(original.getJson());

      var saved = admin.put(PATH, Map.of("text", "{{clubLevel}} {{shipTo.city}} {{parcelCode}}"));
      assertThat(saved.expectStatus(200).getField("unknownVariables").toString())
          .isEqualTo("[\"parcelCode\"]");
    } finally {
      admin
          .put(
              PATH,
              Map.of("subject", original.getString("subject"), "text", original.getString("text")))
          .expectStatus(200);
    }
  }
}
