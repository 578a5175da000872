-- Applies the patch in ARGV[3..] to the current time bucket, by Redis's clock. ARGV[1] is the
-- bucket length in milliseconds, and ARGV[2] a bucket's lifetime in bucket lengths.
-- KEYS[2..] are the bucket keys, used round-robin.
local time = redis.call('TIME')
local bucketMillis = tonumber(ARGV[1])
local bucket = math.floor((time[1] * 1000 + time[2] / 1000) / bucketMillis)
local key = KEYS[2 + bucket % (#KEYS - 1)]
applyPatch(key, 3)
return redis.call('PEXPIREAT', key, (bucket + tonumber(ARGV[2])) * bucketMillis)
