package dev.doorbuster.launcher.demo;

import java.util.Map;

/** The five services' APIs, called with the admin key from the {@code env} file. */
record DemoApi(
    DemoClient order,
    DemoClient distribution,
    DemoClient seckill,
    DemoClient push,
    DemoClient stats) {
  DemoApi(Map<String, String> env) {
    this(
        new DemoClient(env, "ORDER_URL"),
        new DemoClient(env, "DISTRIBUTION_URL"),
        new DemoClient(env, "SECKILL_URL"),
        new DemoClient(env, "PUSH_URL"),
        new DemoClient(env, "STATS_URL"));
  }
}
