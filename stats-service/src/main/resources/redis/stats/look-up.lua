-- Returns, for each bit offset in ARGV, 1 if it is set in any of the buckets KEYS[2..], or else 0.
local buckets, reply = findExistingKeys(2), {}
for i, offset in ipairs(ARGV) do
  reply[i] = 0
  for _, bucket in ipairs(buckets) do
    if redis.call('GETBIT', bucket, offset) == 1 then
      reply[i] = 1
      break
    end
  end
end
return reply
