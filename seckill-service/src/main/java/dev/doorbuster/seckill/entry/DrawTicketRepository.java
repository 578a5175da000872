package dev.doorbuster.seckill.entry;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/** The {@code draw_ticket} and {@code draw_winner} tables, which name no user. */
@Repository
public class DrawTicketRepository {
  private static final int PAGE_SIZE = 5000;

  /** A winning ticket. */
  public record DrawWinner(long rank, String ticket) {}

  private final JdbcTemplate jdbc;

  DrawTicketRepository(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  public void insertTickets(SaleSnapshot sale, List<DrawTicket> tickets) {
    JdbcSupport.batchUpdate(
        jdbc,
        "INSERT INTO draw_ticket (sale_id, ticket, arrival, item, quantity, weight)"
            + " VALUES (?, ?, ?, ?, ?, ?)",
        tickets,
        (statement, ticket) -> {
          bindKey(statement, sale, ticket.ticket());
          statement.setLong(3, ticket.position());
          statement.setInt(4, ticket.itemIndex());
          statement.setInt(5, ticket.quantity());
          statement.setInt(6, ticket.weight());
        });
  }

  public void deleteTickets(SaleSnapshot sale, List<String> tickets) {
    JdbcSupport.batchUpdate(
        jdbc,
        "DELETE FROM draw_ticket WHERE sale_id = ? AND ticket = ?",
        tickets,
        (statement, ticket) -> bindKey(statement, sale, ticket));
  }

  public void insertWinners(SaleSnapshot sale, List<DrawWinner> winners) {
    JdbcSupport.batchUpdate(
        jdbc,
        "INSERT INTO draw_winner (sale_id, ticket, draw_rank) VALUES (?, ?, ?)",
        winners,
        (statement, winner) -> {
          bindKey(statement, sale, winner.ticket);
          statement.setLong(3, winner.rank);
        });
  }

  /** Passes on the list in ticket order. It holds one page, and no connection between pages. */
  public void forEachTicket(SaleSnapshot sale, Consumer<DrawTicket> action) {
    forEachRow(
        sale,
        "SELECT ticket, item, quantity, weight, arrival FROM draw_ticket",
        "ticket",
        (row, _) ->
            new DrawTicket(
                HexFormat.of().formatHex(row.getBytes(1)),
                row.getInt(2),
                row.getInt(3),
                row.getInt(4),
                row.getLong(5)),
        ticket -> HexFormat.of().parseHex(ticket.ticket()),
        action);
  }

  /** Passes on the winners in rank order. */
  public void forEachWinner(SaleSnapshot sale, Consumer<DrawWinner> action) {
    forEachRow(
        sale,
        "SELECT draw_rank, ticket FROM draw_winner",
        "draw_rank",
        (row, _) -> new DrawWinner(row.getLong(1), HexFormat.of().formatHex(row.getBytes(2))),
        DrawWinner::rank,
        action);
  }

  private <T> void forEachRow(
      SaleSnapshot sale,
      String select,
      String keyColumn,
      RowMapper<T> rowMapper,
      Function<T, Object> getKey,
      Consumer<T> action) {
    var id = Uuids.toBytes(sale.id());
    var where = select + " WHERE sale_id = ?";
    var orderBy = " ORDER BY sale_id, " + keyColumn + " LIMIT " + PAGE_SIZE;
    var page = jdbc.query(where + orderBy, rowMapper, (Object) id);
    page.forEach(action);
    while (page.size() == PAGE_SIZE) {
      var sql = where + " AND " + keyColumn + " > ?" + orderBy;
      page = jdbc.query(sql, rowMapper, id, getKey.apply(page.getLast()));
      page.forEach(action);
    }
  }

  private static void bindKey(PreparedStatement statement, SaleSnapshot sale, String ticket)
      throws SQLException {
    statement.setBytes(1, Uuids.toBytes(sale.id()));
    statement.setBytes(2, HexFormat.of().parseHex(ticket));
  }
}
