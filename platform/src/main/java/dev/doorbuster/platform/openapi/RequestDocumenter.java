package dev.doorbuster.platform.openapi;

import static dev.doorbuster.platform.openapi.JsonModelConverter.createSchema;

import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.security.AccessRule;
import dev.doorbuster.platform.security.Role;
import dev.doorbuster.platform.web.ImportOptions;
import dev.doorbuster.platform.web.Upload;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.springframework.util.MultiValueMap;

/** Documents an endpoint's security and the parameters that the platform resolves. */
final class RequestDocumenter {
  private RequestDocumenter() {}

  static String getSchemeName(Role role) {
    return role.name().toLowerCase(Locale.ROOT) + (role == Role.BUYER ? "Token" : "Key");
  }

  static void describe(HandlerRoute route, Operation operation) {
    operation.setSecurity(getSecurityRequirements(route.getAccessRule()));
    if (route.hasParameter(IdempotencyKey.class)) {
      operation.addParametersItem(
          new HeaderParameter()
              .name(IdempotencyKey.HEADER)
              .required(true)
              .description("A repeat within 24 hours gets the first call's status and resource.")
              .schema(createSchema("string").minLength(1).maxLength(255)));
    }
    if (route.hasParameter(CursorPageRequest.class)) {
      createPagingParameters().forEach(operation::addParametersItem);
    }
    if (route.hasParameter(ImportOptions.class)) {
      addImportParameters(operation);
    }
    for (var parameter : route.handler().getParameters()) {
      // A form body, which springdoc would document as one query parameter.
      if (parameter.getType() == MultiValueMap.class) {
        operation.getParameters().removeIf(query -> query.getName().equals(parameter.getName()));
        var form = new MediaType().schema(createSchema("object"));
        operation.setRequestBody(
            new RequestBody()
                .content(new Content().addMediaType("application/x-www-form-urlencoded", form)));
      }
    }
    if (route.hasParameter(Upload.class)) {
      if (operation.getRequestBody() == null) {
        operation.setRequestBody(new RequestBody().required(true).content(new Content()));
      }
      for (var type : route.getConsumedTypes()) {
        var body = createSchema("string").description("At most 500 MB.");
        if (!type.startsWith("text/")) {
          body.format("binary");
        }
        operation.getRequestBody().getContent().addMediaType(type, new MediaType().schema(body));
      }
    }
  }

  private static List<SecurityRequirement> getSecurityRequirements(AccessRule rule) {
    return rule.allows(Role.ANYONE)
        ? List.of()
        : rule.roles().stream()
            .map(role -> new SecurityRequirement().addList(getSchemeName(role)))
            .toList();
  }

  /** Handlers for different media types share an operation, so it may have them already. */
  private static void addImportParameters(Operation operation) {
    var headers = createSchema("array").items(createSchema("string"));
    var parameters =
        List.of(
            new QueryParameter()
                .name("dryRun")
                .description("Returns the report and stores nothing.")
                .schema(createSchema("boolean")),
            new QueryParameter()
                .name("ignore")
                .description("Headers to ignore. `column.FIELD=HEADER` maps a header to a field.")
                .schema(headers),
            new QueryParameter()
                .name("attribute")
                .description("Headers to store as a contact's attributes.")
                .schema(headers),
            new QueryParameter()
                .name("sheet")
                .description("The sheet of a workbook that has several.")
                .schema(createSchema("string")));
    for (var parameter : parameters) {
      if (operation.getParameters() == null || !operation.getParameters().contains(parameter)) {
        operation.addParametersItem(parameter);
      }
    }
  }

  private static List<Parameter> createPagingParameters() {
    var limit = createSchema("integer")._default(100);
    limit.minimum(BigDecimal.ONE).maximum(BigDecimal.valueOf(CursorPageRequest.MAX_LIMIT));
    var order = createSchema("string");
    order.setEnum(List.of("oldest", "newest"));
    order.setDefault("oldest");
    return List.of(
        new QueryParameter().name("limit").schema(limit),
        new QueryParameter()
            .name("after")
            .description("The `next` of the page before.")
            .schema(createSchema("string")),
        new QueryParameter().name("order").schema(order));
  }
}
