package dev.doorbuster.push.campaign.audience;

import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.push.delivery.DeliveryRepository;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/**
 * Stores the recipients that have no delivery yet, 1,000 per row. A million are written in seconds,
 * so fan-out can wait for the complete audience and insert inbox messages as already delivered.
 */
@Repository
public class CampaignRecipientRepository {
  /** Stands for a user id that an erasure has removed from a delivery. */
  public static final String ERASED_USER_ID = "";

  private final JdbcTemplate jdbc;

  CampaignRecipientRepository(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  public void insertAll(UUID campaignId, int firstPart, List<String> userIds) {
    for (int from = 0; from < userIds.size(); from += DeliveryRepository.CHUNK_SIZE) {
      var chunk =
          userIds.subList(from, Math.min(from + DeliveryRepository.CHUNK_SIZE, userIds.size()));
      jdbc.update(
          "INSERT INTO campaign_chunk (campaign_id, first_part, user_ids) VALUES (?, ?, ?)",
          Uuids.toBytes(campaignId),
          firstPart + from,
          String.join(" ", chunk));
    }
  }

  public List<String> findChunk(UUID campaignId, int firstPart) {
    return jdbc
        .query(
            "SELECT user_ids FROM campaign_chunk WHERE campaign_id = ? AND first_part = ?",
            (row, _) -> List.of(row.getString(1).split(" ", -1)),
            Uuids.toBytes(campaignId),
            firstPart)
        .stream()
        .findAny()
        .orElse(List.of());
  }

  /** Finds the next recipients from index {@code firstPart}, before or after their fan-out. */
  public List<String> findUserIds(UUID campaignId, int firstPart) {
    var chunk = findChunk(campaignId, firstPart);
    return !chunk.isEmpty()
        ? chunk
        : jdbc.query(
            """
            SELECT user_id FROM delivery /*! FORCE INDEX (delivery_by_source) */
            WHERE source_id = ? AND part >= ? AND part < ? ORDER BY part\
            """,
            (row, _) -> Objects.requireNonNullElse(row.getString(1), ERASED_USER_ID),
            Uuids.toBytes(campaignId),
            firstPart,
            firstPart + DeliveryRepository.CHUNK_SIZE);
  }

  public void deleteChunk(UUID campaignId, int firstPart) {
    jdbc.update(
        "DELETE FROM campaign_chunk WHERE campaign_id = ? AND first_part = ?",
        Uuids.toBytes(campaignId),
        firstPart);
  }

  public void deleteByCampaignId(UUID campaignId) {
    jdbc.update("DELETE FROM campaign_chunk WHERE campaign_id = ?", Uuids.toBytes(campaignId));
  }
}
