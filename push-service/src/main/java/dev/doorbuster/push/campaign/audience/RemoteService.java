package dev.doorbuster.push.campaign.audience;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.security.ApiKeyProperties;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.web.client.HttpClientErrorException;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;
import org.springframework.web.client.support.RestClientAdapter;
import org.springframework.web.service.invoker.HttpServiceProxyFactory;
import tools.jackson.databind.JsonNode;

/**
 * Another service that resolves an audience, called with the first read key.
 *
 * @param field the request field that the service validates
 * @param invalidStatuses the statuses that mean that {@code field} is invalid
 */
record RemoteService(String name, String field, Set<Integer> invalidStatuses) {

  /** The read timeout of this request factory applies to each read, not to a streamed body. */
  static <C> C createClient(Class<C> type, String baseUrl, ApiKeyProperties keys) {
    var requestFactory = new SimpleClientHttpRequestFactory();
    requestFactory.setConnectTimeout(Duration.ofSeconds(2));
    requestFactory.setReadTimeout(Duration.ofSeconds(4));
    var restClient =
        RestClient.builder()
            .requestFactory(requestFactory)
            .baseUrl(baseUrl)
            .defaultHeaders(headers -> headers.setBearerAuth(keys.read().getFirst()))
            .build();
    return HttpServiceProxyFactory.builderFor(RestClientAdapter.create(restClient))
        .build()
        .createClient(type);
  }

  /** Throws a 400 or 422 if the audience is invalid, and a 503 for any other failure. */
  <T> T executeRequest(Supplier<Optional<T>> request) {
    try {
      return request
          .get()
          .orElseThrow(() -> ApiException.unavailable(name + " returned an empty body"));
    } catch (HttpClientErrorException e) {
      int status = e.getStatusCode().value();
      if (!invalidStatuses.contains(status)) {
        throw ApiException.unavailable(name + " returned status " + status);
      }
      var problem = e.getResponseBodyAs(JsonNode.class);
      var detail = problem == null ? "" : problem.path("detail").asString();
      throw ApiException.of(status == 400 ? 400 : 422, "invalid", field + " is invalid: " + detail);
    } catch (RestClientException _) {
      throw createUnavailableError();
    }
  }

  ApiException createUnavailableError() {
    return ApiException.unavailable(name + " is unavailable");
  }

  CursorPage<JsonNode> parsePage(JsonNode page) {
    // A missing cursor must not be mistaken for the last page, which would truncate the audience.
    if (!page.path("items").isArray() || !page.has("next")) {
      throw ApiException.unavailable(name + " returned a response without items or next");
    }
    return new CursorPage<>(
        page.path("items").valueStream().toList(),
        page.path("next").isNull() ? null : page.path("next").asString());
  }
}
