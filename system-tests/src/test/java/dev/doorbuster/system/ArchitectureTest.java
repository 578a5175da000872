package dev.doorbuster.system;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.springframework.web.bind.annotation.RestController;

/** Each layering rule is also run on the {@code violations} package, where it must fail. */
class ArchitectureTest {

  static final String[] SERVICES = {"seckill", "order", "distribution", "push", "stats"};

  private static final String EVENTS = "dev.doorbuster.events..";
  private static final String PLATFORM = "dev.doorbuster.platform..";
  private static final String VIOLATIONS_PACKAGE = "dev.doorbuster.system.violations";
  private static JavaClasses productClasses;
  private static JavaClasses violatingClasses;

  @BeforeAll
  static void importClasses() {
    // The rules need only the names of library classes, and importing them takes seconds.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    productClasses =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.doorbuster");
    violatingClasses = new ClassFileImporter().importPackages(VIOLATIONS_PACKAGE);
  }

  @ParameterizedTest
  @FieldSource("SERVICES")
  void serviceDependsOnlyOnEventsAndPlatform(String service) {
    String servicePackages = "dev.doorbuster." + service + "..";
    assertDependsOnlyOn(servicePackages, servicePackages, EVENTS, PLATFORM);
  }

  @Test
  void consoleDependsOnNoOtherModule() {
    assertDependsOnlyOn("dev.doorbuster.console..", "dev.doorbuster.console..");
  }

  @Test
  void demoDoesNotDependOnTheConsole() {
    noClasses()
        .that()
        .resideInAPackage("dev.doorbuster.launcher.demo..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.doorbuster.console..")
        .check(productClasses);
  }

  @Test
  void platformDependsOnNoService() {
    assertDependsOnlyOn(PLATFORM, PLATFORM, EVENTS);
  }

  @Test
  void eventsDependOnNoFramework() {
    classes()
        .that()
        .resideInAPackage(EVENTS)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(EVENTS, "java..", "org.jspecify..")
        .check(productClasses);
  }

  @Test
  void packagesHaveNoCycles() {
    assertHoldsAndCanFail(slices().matching("dev.doorbuster.(**)").should().beFreeOfCycles());
  }

  @Test
  void controllersUseNoRepositoryOrBatcher() {
    assertHoldsAndCanFail(
        forbidInControllers(
            resideInAnyPackage(
                    "org.springframework.jdbc..",
                    "org.springframework.data..",
                    "jakarta.persistence..")
                .or(nameMatching(".*(Repository|KeysetQuery|RequestBatcher|BatcherFactory)"))));
  }

  @Test
  void controllersUseNoTransactions() {
    assertHoldsAndCanFail(
        forbidInControllers(
            resideInAPackage("org.springframework.transaction..")
                .or(nameMatching(".*\\.(RetryableTransactional|TransactionHooks)"))));
  }

  @ParameterizedTest
  @FieldSource("SERVICES")
  void noFeatureDependsOnTheMessagingPackage(String service) {
    String servicePackage = "dev.doorbuster." + service;
    assertThat(productClasses.containPackage(servicePackage + ".messaging")).isTrue();
    forbidDependenciesOnMessaging(servicePackage).check(productClasses);
    assertFailsOnViolations(forbidDependenciesOnMessaging(VIOLATIONS_PACKAGE));
  }

  private static ArchRule forbidInControllers(DescribedPredicate<JavaClass> forbidden) {
    return noClasses()
        .that()
        .areAnnotatedWith(RestController.class)
        .should()
        .dependOnClassesThat(forbidden);
  }

  private static ArchRule forbidDependenciesOnMessaging(String rootPackage) {
    String messaging = rootPackage + ".messaging..";
    return noClasses()
        .that(resideInAPackage(rootPackage + "..").and(resideOutsideOfPackages(messaging)))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(messaging);
  }

  private static void assertHoldsAndCanFail(ArchRule rule) {
    rule.check(productClasses);
    assertFailsOnViolations(rule);
  }

  private static void assertFailsOnViolations(ArchRule rule) {
    assertThat(rule.evaluate(violatingClasses).hasViolation()).as(rule.getDescription()).isTrue();
  }

  private static void assertDependsOnlyOn(String dependentPackages, String... allowedPackages) {
    noClasses()
        .that()
        .resideInAPackage(dependentPackages)
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.doorbuster..").and(resideOutsideOfPackages(allowedPackages)))
        .check(productClasses);
  }
}
