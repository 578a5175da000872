package dev.doorbuster.seckill.audit;

import dev.doorbuster.seckill.allocation.AllocationJob;
import dev.doorbuster.seckill.entry.EntryCountService;
import dev.doorbuster.seckill.redis.RedisSaleRepository;
import dev.doorbuster.seckill.redis.RedisSaleState;
import dev.doorbuster.seckill.sale.SaleCache;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.springframework.stereotype.Service;

/** Audits a sale without locking or changing it, so it is safe under peak load. */
@Service
class SaleAuditService {
  /** Redis is synchronized shortly after a commit, so a mismatch is retried. */
  private static final int MAX_ATTEMPTS = 50;

  private static final Duration RETRY_DELAY = Duration.ofMillis(10);

  private final SaleCache cache;
  private final RedisSaleRepository redisSales;
  private final SaleAuditRepository audits;
  private final EntryCountService counts;
  private final AllocationJob allocationJob;
  private final Clock clock;

  SaleAuditService(
      SaleCache cache,
      RedisSaleRepository redisSales,
      SaleAuditRepository audits,
      EntryCountService counts,
      AllocationJob allocationJob,
      Clock clock) {
    this.cache = cache;
    this.redisSales = redisSales;
    this.audits = audits;
    this.counts = counts;
    this.allocationJob = allocationJob;
    this.clock = clock;
  }

  SaleAuditResponse auditSale(String name, boolean recount) {
    // Redis is read before the entries are counted: if its queue is empty, the count is complete.
    var sale = cache.loadOrThrow(name);
    var state = redisSales.getState(sale);
    if (sale.archived() ? state.exists() : !isInSync(sale, state)) {
      // Redis may have lost keys or restored stale ones, and reconciliation skips idle sales.
      allocationJob.scheduleSale(name);
    }
    for (int attempt = 1; attempt < MAX_ATTEMPTS && !isInSync(sale, state); attempt++) {
      LockSupport.parkNanos(RETRY_DELAY.toNanos());
      sale = state.exists() && state.getVersion() < sale.version() ? sale : cache.loadOrThrow(name);
      state = redisSales.getState(sale);
    }
    var totals = recount ? audits.countEntries(sale) : counts.getTotals(sale);
    return SaleAuditResponse.from(sale, totals, state.queueLength(), isInSync(sale, state));
  }

  private boolean isInSync(SaleSnapshot sale, RedisSaleState state) {
    if (!state.exists()) {
      return sale.hasEnded(clock.instant());
    }
    // Under load Redis is often a version ahead, and sync.lua has checked that version's sums.
    return state.getVersion() == sale.version()
        ? state.isConsistentWith(sale)
        : state.getVersion() > sale.version() && state.isReadyFor(sale);
  }
}
