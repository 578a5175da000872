-- Returns the queued entries adjacent to a position. Positions in the queue are contiguous.
--
-- ARGV: the position; the limit; 1 for the entries before the position, 0 for those after it.
local head = redis.call('LINDEX', KEYS[3], 0)
if not head then
  return {}
end
local length, limit = redis.call('LLEN', KEYS[3]), tonumber(ARGV[2])
local offset = math.max(-1, math.min(length, ARGV[1] - string.match(head, '^%d+')))
if ARGV[3] ~= '1' then
  return redis.call('LRANGE', KEYS[3], offset + 1, offset + limit)
end
return offset > 0 and redis.call('LRANGE', KEYS[3], math.max(0, offset - limit), offset - 1) or {}
