-- Clears the bits of the patch in ARGV from each of the buckets KEYS[2..], preserving their TTL.
local buckets = findExistingKeys(2)
for _, bucket in ipairs(buckets) do
  if ARGV[2] == '' then
    for i = 3, #ARGV do
      if redis.call('GETBIT', bucket, ARGV[i]) == 1 then
        redis.call('SETBIT', bucket, ARGV[i], 0)
      end
    end
  else
    local ttlMillis = redis.call('PTTL', bucket)
    redis.call('SET', scratch, ARGV[2])
    redis.call('BITOP', 'OR', bucket, bucket, scratch)
    redis.call('BITOP', 'XOR', bucket, bucket, scratch)
    redis.call('DEL', scratch)
    redis.call('PEXPIRE', bucket, ttlMillis)
  end
end
return #buckets
