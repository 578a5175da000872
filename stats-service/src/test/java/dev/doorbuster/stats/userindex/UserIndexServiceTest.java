package dev.doorbuster.stats.userindex;

import static dev.doorbuster.stats.StatsTestFixture.SERVICE;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.stats.StatsTestFixture;
import dev.doorbuster.stats.epoch.CacheEpochService;
import dev.doorbuster.testkit.Polling;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class UserIndexServiceTest {

  @ParameterizedTest(name = "first transaction rolls back: {0}")
  @ValueSource(booleans = {true, false})
  void concurrentAssignmentsOnTwoReplicasReturnSameIndex(boolean rollsBack) throws Exception {
    var first = SERVICE.getBean(UserIndexService.class);
    var second = StatsTestFixture.getReplica().getBean(UserIndexService.class);
    var epoch = SERVICE.getBean(CacheEpochService.class).validateAllCaches();
    var user = List.of("z" + createUniqueName());
    var concurrentAssignment = new FutureTask<>(() -> second.assignIndexes(epoch, user)[0]);

    int firstAssignedIndex =
        new TransactionTemplate(SERVICE.getBean(PlatformTransactionManager.class))
            .execute(transaction -> {
              int index =
                  first.assignIndexes(epoch, List.of("a" + createUniqueName(), user.getFirst()))[1];
              var thread = Thread.ofPlatform().start(concurrentAssignment);
              Polling.await().until(() -> isWaitingForLock(thread));
              if (rollsBack) {
                transaction.setRollbackOnly();
              }
              return index;
            });

    int index = concurrentAssignment.get();
    assertThat(index).isEqualTo(rollsBack ? firstAssignedIndex - 1 : firstAssignedIndex);
    assertThat(first.findIndexes(epoch, user)).containsExactly(index);
    assertThat(first.findUserIds(List.of(index))).isEqualTo(user);
    assertThat(first.assignIndexes(epoch, List.of(createUniqueName()))).containsExactly(index + 1);
  }

  private static boolean isWaitingForLock(Thread thread) {
    return Arrays.stream(thread.getStackTrace())
        .anyMatch(frame -> frame.getMethodName().equals("lockAssignedCount"));
  }
}
