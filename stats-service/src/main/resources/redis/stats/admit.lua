-- KEYS[1] is a FIFO queue of cache keys, each scored by its cumulative byte position.
-- Enqueues the key and size pairs of ARGV[3..]. Dequeues and returns at most ARGV[2] keys
-- that are more than ARGV[1] bytes (the budget) before the end of the queue.
local queue = KEYS[1]
local position = tonumber(redis.call('ZSCORE', queue, 'end') or 0)
for i = 3, #ARGV, 2 do
  redis.call('ZADD', queue, position, ARGV[i])
  position = position + tonumber(ARGV[i + 1])
end
redis.call('ZADD', queue, position, 'end')
local maxEvictedPosition = position - tonumber(ARGV[1]) - 1
local evicted = redis.call('ZRANGEBYSCORE', queue, '-inf', maxEvictedPosition, 'LIMIT', 0, ARGV[2])
if #evicted > 0 then
  redis.call('ZREMRANGEBYRANK', queue, 0, #evicted - 1)
end
return evicted
