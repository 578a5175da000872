-- Applies the patch in ARGV[3..] to the bitmap KEYS[2] and sets its version to ARGV[1], if its
-- current version is ARGV[1] - 1. ARGV[2] is the TTL in milliseconds.
-- Returns the value's new size if it grew, or else 0.
local key = KEYS[2]
local version, oldCount = readHeader(key)
if version + 1 ~= tonumber(ARGV[1]) then
  return 0
end
local oldSize = redis.call('STRLEN', key)
local added = applyPatch(key, 3)
local newCount = added and oldCount + added or countUsers(key)
redis.call('BITFIELD', key, 'SET', 'i64', '0', ARGV[1], 'SET', 'i64', '64', newCount)
redis.call('PEXPIRE', key, ARGV[2])
local newSize = redis.call('STRLEN', key)
return newSize > oldSize and newSize or 0
