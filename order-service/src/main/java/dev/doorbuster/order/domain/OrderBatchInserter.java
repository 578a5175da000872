package dev.doorbuster.order.domain;

import dev.doorbuster.platform.persistence.JdbcSupport;
import jakarta.persistence.EntityManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.engine.spi.SharedSessionContractImplementor;
import org.hibernate.metamodel.mapping.ModelPart.JdbcValueConsumer;
import org.hibernate.metamodel.mapping.SelectableMapping;
import org.hibernate.persister.entity.EntityPersister;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/**
 * Inserts orders as one JDBC batch, with the columns, converters and binders of the JPA mapping. It
 * binds by index: {@code persist} and {@code StatelessSession} look up each column of each row by
 * name, which costs more CPU time than the database's insert.
 */
@Component
class OrderBatchInserter {
  private final JdbcTemplate jdbc;
  private final EntityManager entityManager;
  private final EntityPersister persister;
  private final List<SelectableMapping> columns = new ArrayList<>();
  private final String sql;

  OrderBatchInserter(JdbcTemplate jdbc, EntityManager entityManager) {
    this.jdbc = jdbc;
    this.entityManager = entityManager;
    var factory = entityManager.getEntityManagerFactory().unwrap(SessionFactoryImplementor.class);
    persister = factory.getMappingMetamodel().getEntityDescriptor(Order.class);
    persister.getIdentifierMapping().forEachSelectable((_, column) -> columns.add(column));
    persister.forEachSelectable((_, column) -> columns.add(column));
    var names = columns.stream().map(SelectableMapping::getSelectionExpression).toList();
    sql =
        "INSERT INTO %s (%s) VALUES (%s)"
            .formatted(
                persister.getRootTableName(),
                String.join(", ", names),
                JdbcSupport.placeholders(names.size()));
  }

  void insertAll(List<Order> orders) {
    var session = entityManager.unwrap(SharedSessionContractImplementor.class);
    JdbcSupport.batchUpdate(
        jdbc, sql, orders, (statement, order) -> bindOrder(statement, order, session));
  }

  @SuppressWarnings("unchecked") // Each binder receives a value of its own column.
  private void bindOrder(
      PreparedStatement statement, Order order, SharedSessionContractImplementor session)
      throws SQLException {
    var values = new ArrayList<@Nullable Object>(columns.size());
    JdbcValueConsumer collector = (_, value, _) -> values.add(value);
    persister.getIdentifierMapping().breakDownJdbcValues(order.getId(), collector, session);
    var attributes = persister.getValues(order);
    attributes[persister.getVersionPropertyIndex()] = 0L;
    for (int i = 0; i < attributes.length; i++) {
      persister.getAttributeMapping(i).breakDownJdbcValues(attributes[i], collector, session);
    }
    for (int i = 0; i < columns.size(); i++) {
      columns
          .get(i)
          .getJdbcMapping()
          .getJdbcValueBinder()
          .bind(statement, values.get(i), i + 1, session);
    }
  }
}
