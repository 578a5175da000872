package dev.doorbuster.seckill.draw;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.seckill.entry.DrawTicketRepository;
import dev.doorbuster.seckill.sale.SaleCache;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.time.Clock;
import java.util.function.Consumer;
import org.springframework.stereotype.Service;

/** Reads a draw's proof and its lists. */
@Service
class DrawQueryService {
  /** A list that never changes. {@code lines} passes each line, with its terminator, to a sink. */
  record PublicList(String version, Consumer<Consumer<String>> lines) {}

  private final SaleCache cache;
  private final DrawTicketRepository tickets;
  private final Clock clock;

  DrawQueryService(SaleCache cache, DrawTicketRepository tickets, Clock clock) {
    this.cache = cache;
    this.tickets = tickets;
    this.clock = clock;
  }

  DrawResponse getDraw(String name) {
    return DrawResponse.from(findSale(name), clock.instant());
  }

  PublicList getTickets(String name) {
    var sale = findSale(name);
    var seal = sale.requireDraw().seal();
    if (seal == null) {
      throw ApiException.conflict("not_sealed", "the draw's ticket list is not sealed");
    }
    return new PublicList(
        seal.listHash(),
        sink -> tickets.forEachTicket(sale, ticket -> sink.accept(ticket.formatLine())));
  }

  PublicList getWinners(String name) {
    var sale = findSale(name);
    var draw = DrawResponse.from(sale, clock.instant());
    if (draw.secret() == null) {
      throw ApiException.conflict("not_drawn", "the draw has no winners yet");
    }
    return new PublicList(
        draw.secretHash(),
        sink -> tickets.forEachWinner(sale, winner -> sink.accept(winner.ticket() + "\n")));
  }

  /** Another replica may be advancing a due draw, so that one is read through a batched query. */
  private SaleSnapshot findSale(String name) {
    var sale = cache.getAnonymouslyAsync(name).join();
    if (sale.isDrawing(clock.instant())) {
      sale = cache.reloadAsync(name).join();
    }
    if (sale.draw() == null) {
      throw ApiException.notFound("draw in sale", name);
    }
    return sale;
  }
}
