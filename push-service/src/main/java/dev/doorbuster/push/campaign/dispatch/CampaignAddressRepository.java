package dev.doorbuster.push.campaign.dispatch;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.push.campaign.dispatch.RecipientFilter.Recipient;
import dev.doorbuster.push.contact.RecipientHash;
import dev.doorbuster.push.recipientkey.RecipientKey;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** Ensures that a campaign sends to an address once, even if several users share it. */
@Repository
class CampaignAddressRepository {
  private final JdbcTemplate jdbc;
  private final RecipientKey key;

  CampaignAddressRepository(JdbcTemplate jdbc, RecipientKey key) {
    this.key = key;
    this.jdbc = jdbc;
  }

  /**
   * Returns the recipients that own their address in this campaign, and suppresses the duplicates.
   * Requires the campaign's row lock.
   */
  List<Recipient> reserveAddresses(UUID campaignId, Channel channel, List<Recipient> recipients) {
    // The creation time, from the UUIDv7, selects one form for all of a campaign's rows.
    boolean keyed = key.isInUseAt(Instant.ofEpochMilli(campaignId.getMostSignificantBits() >>> 16));
    var hmac = key.createHmac();
    var addresses =
        recipients.stream()
            .map(each -> RecipientHash.ofAddress(channel, each.contact()))
            .map(address -> keyed ? address.map(hash -> hash.toKeyed(hmac)) : address)
            .toList();
    var ownerParts =
        findOwnerParts(campaignId, addresses.stream().flatMap(Optional::stream).toList());
    var owners = new ArrayList<Recipient>();
    List<@Nullable Object[]> newRows = new ArrayList<>();
    for (int i = 0; i < recipients.size(); i++) {
      var recipient = recipients.get(i);
      var address = addresses.get(i).orElse(null);
      int part = recipient.delivery().getKey().part();
      var ownerPart =
          address == null ? Integer.valueOf(part) : ownerParts.putIfAbsent(address, part);
      if (address != null && ownerPart == null) {
        newRows.add(new Object[] {Uuids.toBytes(campaignId), address.toBytes(), part});
      }
      if (ownerPart == null || ownerPart == part) {
        owners.add(recipient);
      } else {
        recipient.delivery().suppress("duplicate_address");
      }
    }
    jdbc.batchUpdate(
        "INSERT INTO campaign_address (campaign_id, fingerprint, part) VALUES (?, ?, ?)", newRows);
    return owners;
  }

  private Map<RecipientHash, Integer> findOwnerParts(
      UUID campaignId, List<RecipientHash> addresses) {
    var parts = new HashMap<RecipientHash, Integer>();
    if (!addresses.isEmpty()) {
      jdbc.query(
          "SELECT fingerprint, part FROM campaign_address WHERE campaign_id = ? AND fingerprint IN (%s)"
              .formatted(JdbcSupport.placeholders(addresses.size())),
          row -> {
            parts.put(RecipientHash.fromBytes(row.getBytes(1)), row.getInt(2));
          },
          Stream.concat(
                  Stream.of(Uuids.toBytes(campaignId)),
                  addresses.stream().map(RecipientHash::toBytes))
              .toArray());
    }
    return parts;
  }
}
