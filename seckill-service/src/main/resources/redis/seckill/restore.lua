-- Restores one batch of entrants during a rebuild. It does nothing unless the batch directly follows
-- the last restored position, so any replica may run it.
--
-- ARGV: the position before the batch; the batch's last position; then the entrant ids.
local stateKey, entrantsKey = KEYS[1], KEYS[2]
local restored, entrants = unpack(redis.call('HMGET', stateKey, 'restored', 'entrants'))
if restored == ARGV[1] then
  local records = {}
  for i = 3, #ARGV do
    records[2 * i - 5], records[2 * i - 4] = ARGV[i], ''
  end
  redis.call('HSET', stateKey, 'restored', ARGV[2],
    'entrants', entrants + redis.call('HSET', entrantsKey, unpack(records)))
end
return {}
