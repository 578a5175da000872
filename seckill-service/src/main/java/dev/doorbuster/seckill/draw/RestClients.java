package dev.doorbuster.seckill.draw;

import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.web.client.RestClient;

/** Creates the HTTP clients that read a drand relay and a draw's proof. */
final class RestClients {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(3);

  private RestClients() {}

  /** {@code timeout} bounds each whole response. */
  static RestClient create(String baseUrl, Duration timeout) {
    var httpClient =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .connectTimeout(CONNECT_TIMEOUT)
            .build();
    var requestFactory = new JdkClientHttpRequestFactory(httpClient);
    requestFactory.setReadTimeout(timeout);
    return RestClient.builder().baseUrl(URI.create(baseUrl)).requestFactory(requestFactory).build();
  }
}
