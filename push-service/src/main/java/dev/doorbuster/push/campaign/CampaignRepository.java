package dev.doorbuster.push.campaign;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.paging.KeysetQuery;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.Uuids;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** Stores {@link Campaign} entities. */
@Repository
public class CampaignRepository {
  private final EntityManager entityManager;
  private final JdbcTemplate jdbc;

  CampaignRepository(EntityManager entityManager, JdbcTemplate jdbc) {
    this.entityManager = entityManager;
    this.jdbc = jdbc;
  }

  public void insert(Campaign campaign) {
    entityManager.persist(campaign);
  }

  public Campaign getById(UUID id) {
    return requireFound(id, entityManager.find(Campaign.class, id));
  }

  /** Unlike a query, this runs no SQL if the transaction already holds the lock. */
  public Campaign getByIdForUpdate(UUID id) {
    return requireFound(id, entityManager.find(Campaign.class, id, LockModeType.PESSIMISTIC_WRITE));
  }

  private static Campaign requireFound(UUID id, @Nullable Campaign campaign) {
    return Optional.ofNullable(campaign).orElseThrow(() -> ApiException.notFound("campaign", id));
  }

  public List<Campaign> findActive() {
    var query = "from Campaign where endedAt is null and state <> DRAFT order by id";
    return entityManager.createQuery(query, Campaign.class).getResultList();
  }

  public CursorPage<Campaign> findPage(
      @Nullable CampaignState state, CursorPageRequest pageRequest) {
    return new KeysetQuery("SELECT * FROM campaign")
        .whereEquals("state", state)
        .fetchPage(entityManager, pageRequest, Campaign.class, Campaign::getId);
  }

  public List<UUID> findIdsEndedBefore(Instant cutoff) {
    var sql = "SELECT id FROM campaign WHERE ended_at < ?";
    return jdbc.query(
        sql, (row, _) -> Uuids.fromBytes(row.getBytes(1)), JdbcSupport.toDateTime(cutoff));
  }

  /** Finds the drafts whose creation and {@code sendAt}, if any, are before {@code cutoff}. */
  public List<UUID> findDraftIdsDueBefore(Instant cutoff) {
    var query =
        "select id from Campaign where endedAt is null and state = DRAFT and createdAt < :cutoff and (sendAt is null or sendAt < :cutoff)";
    return entityManager
        .createQuery(query, UUID.class)
        .setParameter("cutoff", cutoff)
        .getResultList();
  }

  /** Keeps open deliveries, which exist only if a concurrent retry has reopened the campaign. */
  public void deleteDependentRows(UUID id) {
    Object idBytes = Uuids.toBytes(id);
    JdbcSupport.deleteInChunks(jdbc, "delivery", "source_id = ? AND due_at IS NULL", idBytes);
    JdbcSupport.deleteInChunks(jdbc, "campaign_address", "campaign_id = ?", idBytes);
    JdbcSupport.deleteInChunks(jdbc, "broadcast_read", "campaign_id = ?", idBytes);
  }

  @RetryableTransactional
  public void deleteIfEndedBefore(UUID id, Instant cutoff) {
    Object idBytes = Uuids.toBytes(id);
    var sql = "DELETE FROM campaign WHERE id = ? AND ended_at < ?";
    if (jdbc.update(sql, idBytes, JdbcSupport.toDateTime(cutoff)) > 0) {
      jdbc.update("DELETE FROM campaign_terms WHERE campaign_id = ?", idBytes);
    }
  }
}
