package dev.doorbuster.seckill.admission;

/** Why a valid entry was not queued. The lower-case names are metric label values. */
enum Rejection implements AdmissionResult, EnqueueResult {
  SOLD_OUT,
  CLOSED,
  NOT_STARTED,
  PAUSED,
  NOT_INVITED,
  DRAWING,
  EXCLUDED,
  ATTEMPT_ACTIVE,
  ATTEMPTS_EXHAUSTED,
  DUPLICATE_IDENTITY,
  TOO_MANY,
  FULL,
  REBUILDING
}
