package dev.doorbuster.seckill.admission;

import dev.doorbuster.seckill.entry.EntryResponse;
import dev.doorbuster.seckill.sale.SaleRuleException;

/** The final result of an entry request. */
sealed interface AdmissionResult
    permits AdmissionResult.Created,
        AdmissionResult.Queued,
        AdmissionResult.Existing,
        AdmissionResult.Invalid,
        Rejection {
  /** The entry is new and was persisted within the wait time. */
  record Created(EntryResponse entry) implements AdmissionResult {}

  /** The entry is new and is still in the Redis queue. */
  record Queued(EntryResponse entry) implements AdmissionResult {}

  /** The user already had this entry. */
  record Existing(EntryResponse entry) implements AdmissionResult {}

  /** The request violates the sale's terms. */
  record Invalid(SaleRuleException cause) implements AdmissionResult {}
}
