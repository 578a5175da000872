package dev.doorbuster.testkit;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.GroupState;

/** Compares the committed offsets of active consumer groups with their partitions' end offsets. */
record ConsumerLag(Admin admin) {

  boolean isZero() throws ExecutionException, InterruptedException {
    List<String> ids = admin.listGroups().all().get().stream().map(GroupListing::groupId).toList();
    List<ConsumerGroupDescription> groups =
        admin.describeConsumerGroups(ids).all().get().values().stream()
            .filter(group -> !group.members().isEmpty())
            .toList();
    for (var group : groups) {
      if (group.groupState() != GroupState.STABLE || hasLag(group)) {
        return false;
      }
    }
    return !groups.isEmpty();
  }

  private boolean hasLag(ConsumerGroupDescription group)
      throws ExecutionException, InterruptedException {
    var latest =
        group.members().stream()
            .flatMap(member -> member.assignment().topicPartitions().stream())
            .collect(toMap(partition -> partition, _ -> OffsetSpec.latest()));
    var ends = admin.listOffsets(latest).all().get();
    var commits =
        admin.listConsumerGroupOffsets(group.groupId()).partitionsToOffsetAndMetadata().get();
    return ends.entrySet().stream()
        .anyMatch(end -> {
          var commit = commits.get(end.getKey());
          return (commit == null ? 0 : commit.offset()) < end.getValue().offset();
        });
  }
}
