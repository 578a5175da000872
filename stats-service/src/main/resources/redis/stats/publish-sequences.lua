-- Raises the scores of the sorted set KEYS[1] to the score and member pairs in ARGV[2..], and
-- removes the members whose score is below ARGV[1].
redis.call('ZADD', KEYS[1], 'GT', unpack(ARGV, 2))
return redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', '(' .. ARGV[1])
