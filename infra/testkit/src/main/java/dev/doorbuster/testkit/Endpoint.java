package dev.doorbuster.testkit;

/** A service's URL and keys, with an HTTP client for each role. */
public interface Endpoint {

  static Endpoint at(String url, ApiKeys keys) {
    record Fixed(String url, ApiKeys keys) implements Endpoint {}
    return new Fixed(url, keys);
  }

  String url();

  ApiKeys keys();

  default TestHttpClient anonymous() {
    return new TestHttpClient(this::url);
  }

  default TestHttpClient admin() {
    return anonymous().bearer(keys().admin());
  }

  default TestHttpClient shop() {
    return anonymous().bearer(keys().shop());
  }

  default TestHttpClient warehouse() {
    return anonymous().bearer(keys().warehouse());
  }

  default TestHttpClient reader() {
    return anonymous().bearer(keys().read());
  }

  default TestHttpClient buyer(String userId) {
    return buyer(BuyerToken.of(userId));
  }

  default TestHttpClient buyer(BuyerToken token) {
    return anonymous().bearer(token.sign(keys().buyerSecret()));
  }
}
