-- Atomically returns the queue's length, the number of entrants and the state hash.
return { redis.call('LLEN', KEYS[3]), redis.call('HLEN', KEYS[2]), redis.call('HGETALL', KEYS[1]) }
