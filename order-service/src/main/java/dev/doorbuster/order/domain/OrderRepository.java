package dev.doorbuster.order.domain;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

/** Queries orders. All writes go through {@link OrderService}. */
public interface OrderRepository extends Repository<Order, UUID> {
  /** The id and creation time of an order. */
  record OrderCreation(UUID id, Instant createdAt) {}

  Optional<Order> findById(UUID id);

  @Lock(LockModeType.PESSIMISTIC_WRITE)
  @Query("from ShopOrder o where o.id in :ids order by o.id")
  List<Order> findAllByIdForUpdate(Collection<UUID> ids);

  @Query("select o.id, o.createdAt from ShopOrder o where o.id in :ids")
  List<OrderCreation> findCreations(Collection<UUID> ids);

  @Query("select o.id from ShopOrder o where o.waitingUntil <= :cutoff order by o.waitingUntil")
  List<UUID> findDueIds(Instant cutoff, Limit limit);

  @Query("select o.id from ShopOrder o where o.terms.userId = :userId and o.createdAt <= :upTo")
  List<UUID> findIdsByUser(String userId, Instant upTo);

  long countByWaitingUntilLessThan(Instant cutoff);
}
