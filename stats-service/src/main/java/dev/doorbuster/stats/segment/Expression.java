package dev.doorbuster.stats.segment;

import dev.doorbuster.stats.activity.store.ActivityQueryService.ActivityFilter;
import java.util.List;

sealed interface Expression {

  record Activity(ActivityFilter filter) implements Expression {}

  record Online() implements Expression {}

  record And(List<Expression> terms) implements Expression {}

  record Or(List<Expression> terms) implements Expression {}

  /** The users who match an odd number of {@code terms}. */
  record Xor(List<Expression> terms) implements Expression {}

  /** The users who have any recorded activity and do not match {@code term}. */
  record Not(Expression term) implements Expression {}
}
