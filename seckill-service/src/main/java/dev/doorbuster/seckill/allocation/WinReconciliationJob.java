package dev.doorbuster.seckill.allocation;

import dev.doorbuster.platform.persistence.LeaseService;
import dev.doorbuster.seckill.config.SeckillProperties;
import dev.doorbuster.seckill.entry.EntryCountRepository;
import dev.doorbuster.seckill.sale.SaleCache;
import java.time.Clock;
import java.time.Duration;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Periodically checks each sale that has unpaid wins, on one replica. */
@Component
class WinReconciliationJob {
  private final EntryCountRepository counts;
  private final SaleCache cache;
  private final WinReconciliationService reconciliationService;
  private final LeaseService leases;
  private final Duration interval;
  private final Clock clock;

  WinReconciliationJob(
      EntryCountRepository counts,
      SaleCache cache,
      WinReconciliationService reconciliationService,
      LeaseService leases,
      SeckillProperties properties,
      Clock clock) {
    this.counts = counts;
    this.cache = cache;
    this.reconciliationService = reconciliationService;
    this.leases = leases;
    this.interval = properties.winReconciliation();
    this.clock = clock;
  }

  @Scheduled(
      initialDelayString = "${doorbuster.win-reconciliation}",
      fixedDelayString = "${doorbuster.win-reconciliation}")
  void reconcileWins() {
    if (leases.tryAcquire("win-reconciliation", interval.multipliedBy(2))) {
      for (var name : counts.findSalesToReconcile()) {
        var sale = cache.loadOrThrow(name);
        counts.recountEntries(sale.id());
        reconciliationService.republishWins(sale, clock.instant().minus(interval));
      }
    }
  }
}
