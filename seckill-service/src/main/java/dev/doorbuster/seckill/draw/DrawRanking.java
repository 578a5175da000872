package dev.doorbuster.seckill.draw;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.seckill.entry.DrawTicket;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import javax.crypto.Mac;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.jspecify.annotations.Nullable;

/**
 * The draw's pure function, which the job and {@code verify-draw} share: it takes a seed and the
 * tickets in any order, and returns those that win or join the waitlist. All others lose.
 *
 * <p>Among tickets of one item and quantity, only the best {@code stock / quantity + waitlist} can
 * do either, so memory grows with the stock and the waitlist and not with the tickets.
 */
public final class DrawRanking {
  /** A ticket that wins, or else joins the waitlist. */
  public record Placement(DrawTicket ticket, boolean wins) {}

  private record Group(int itemIndex, int quantity) {}

  @SuppressWarnings("ArrayRecordComponent") // Only compared by RANK_ORDER.
  private record RankedTicket(byte[] key, DrawTicket ticket) {}

  private static final Comparator<RankedTicket> RANK_ORDER =
      Comparator.comparing(RankedTicket::key, Arrays::compareUnsigned);

  private final Map<Group, PriorityQueue<RankedTicket>> bestTickets = new HashMap<>();
  private final Mac mac;
  private final List<Long> stock;
  private final int waitlistCapacity;

  /** All hashes and secrets are hex. {@code stock} is by item index. */
  public DrawRanking(
      String secret,
      String listHash,
      @Nullable String beacon,
      List<Long> stock,
      int waitlistCapacity) {
    var seed =
        DigestUtils.sha256(
            HexFormat.of().parseHex(secret + listHash + requireNonNullElse(beacon, "")));
    this.mac = HmacUtils.getInitializedMac(HmacAlgorithms.HMAC_SHA_256, seed);
    this.stock = stock;
    this.waitlistCapacity = waitlistCapacity;
  }

  /** Returns the SHA-256 of the bytes that {@code hex} encodes, in hex. */
  public static String hashHex(String hex) {
    return DigestUtils.sha256Hex(HexFormat.of().parseHex(hex));
  }

  public void addTicket(DrawTicket ticket) {
    var best =
        bestTickets.computeIfAbsent(
            new Group(ticket.itemIndex(), ticket.quantity()),
            _ -> new PriorityQueue<>(RANK_ORDER.reversed()));
    var ranked = new RankedTicket(calculateKey(ticket), ticket);
    if (best.size() < stock.get(ticket.itemIndex()) / ticket.quantity() + waitlistCapacity) {
      best.add(ranked);
    } else if (!best.isEmpty() && RANK_ORDER.compare(ranked, best.element()) < 0) {
      best.remove();
      best.add(ranked);
    }
  }

  /** Returns the placements in rank order. */
  public List<Placement> calculatePlacements() {
    var available = stock.stream().mapToLong(Long::longValue).toArray();
    var waitlisted = new int[available.length];
    var placements = new ArrayList<Placement>();
    bestTickets.values().stream()
        .flatMap(Collection::stream)
        .sorted(RANK_ORDER)
        .map(RankedTicket::ticket)
        .forEachOrdered(ticket -> {
          int item = ticket.itemIndex();
          if (ticket.quantity() <= available[item]) {
            available[item] -= ticket.quantity();
            placements.add(new Placement(ticket, true));
          } else if (waitlisted[item] < waitlistCapacity) {
            waitlisted[item]++;
            placements.add(new Placement(ticket, false));
          }
        });
    return placements;
  }

  private byte[] calculateKey(DrawTicket ticket) {
    var smallest = calculateHmac(ticket, 1);
    for (int k = 2; k <= ticket.weight(); k++) {
      var key = calculateHmac(ticket, k);
      if (Arrays.compareUnsigned(key, smallest) < 0) {
        smallest = key;
      }
    }
    return smallest;
  }

  private byte[] calculateHmac(DrawTicket ticket, int k) {
    return mac.doFinal((ticket.ticket() + ":" + k).getBytes(US_ASCII));
  }
}
