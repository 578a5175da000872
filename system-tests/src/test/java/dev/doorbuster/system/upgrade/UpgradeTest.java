package dev.doorbuster.system.upgrade;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.doorbuster.system.fixture.RunningSystem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Runs every {@link UpgradeScenario} across an upgrade, once for each kind of stores. */
@Tag("upgrade")
class UpgradeTest {

  private static final Map<String, String> ENVIRONMENT =
      Map.of(
          "DOORBUSTER_JAVA_OPTIONS",
          RunningSystem.FAST_STARTUP_JVM_OPTIONS,
          "DOORBUSTER_PRIVATE_WEBHOOKS",
          "true");

  @TestFactory
  Stream<DynamicTest> upgradePreservesDataOnH2() throws IOException {
    return createTests("embedded");
  }

  @TestFactory
  Stream<DynamicTest> upgradePreservesDataOnMariaDb() throws IOException {
    return createTests("system");
  }

  private static Stream<DynamicTest> createTests(String storeKind) throws IOException {
    var releaseEnvironment = new HashMap<>(ENVIRONMENT);
    releaseEnvironment.put("DOORBUSTER_JAR", ReleaseBuild.getOrBuildLauncherJar().toString());
    var system = RunningSystem.start(releaseEnvironment, "--stores", storeKind);
    var context = new UpgradeContext(system);
    var snapshot = new ApiSnapshot();

    // The outbox scenario blocks a topic, so it is seeded last and verified first.
    var outbox = new OutboxScenario(context);
    List<UpgradeScenario> scenarios =
        List.of(
            new ConsumerOffsetScenario(context),
            new IdempotencyScenario(context),
            new SaleScenario(context),
            new OrderScenario(context),
            new ShipmentScenario(context),
            new CampaignScenario(context),
            new OptOutScenario(context),
            new TemplateScenario(context),
            new PushRequestScenario(context),
            new WebhookScenario(context),
            new ErasureScenario(context),
            new ParkedEventScenario(context),
            new StatsScenario(context));
    scenarios.forEach(scenario -> scenario.seed(snapshot));
    context.awaitIdle();
    outbox.seed(snapshot);
    snapshot.capture();

    context.restartSystem(ENVIRONMENT);

    var tests = new ArrayList<DynamicTest>();
    tests.add(dynamicTest("responses are unchanged by the upgrade", snapshot::assertUnchanged));
    tests.add(createTest(outbox));
    scenarios.forEach(scenario -> tests.add(createTest(scenario)));
    tests.add(
        dynamicTest(
            "responses are unchanged by a Redis flush",
            () -> {
              context.awaitIdle();
              snapshot.capture();
              context.flushRedis();
              snapshot.assertUnchanged();
            }));
    return tests.stream().onClose(context::close).onClose(system::close);
  }

  private static DynamicTest createTest(UpgradeScenario scenario) {
    return dynamicTest(scenario.getClass().getSimpleName(), scenario::verify);
  }
}
