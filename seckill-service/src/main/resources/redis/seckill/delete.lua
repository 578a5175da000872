-- Deletes a sale's keys, unless an entry is queued. The tombstone stops a replica with a stale
-- snapshot from recreating them.
--
-- ARGV: a version above the sale's last; 1 to delete a queue too. Returns the remaining queue length.
local queueLength = redis.call('LLEN', KEYS[3])
if queueLength > 0 and ARGV[2] ~= '1' then
  return { queueLength }
end
redis.call('UNLINK', KEYS[1], KEYS[2], KEYS[3], KEYS[5])
redis.call('SET', KEYS[4], ARGV[1], 'EX', 3)
return { 0 }
