-- Prepended to every other script in this directory. These functions use KEYS[1] as scratch space.
local scratch = KEYS[1]
local HEADER_BYTES = 16

-- Returns the keys from KEYS[first] on that exist.
local function findExistingKeys(first)
  local found = {}
  for i = first, #KEYS do
    if redis.call('EXISTS', KEYS[i]) == 1 then
      found[#found + 1] = KEYS[i]
    end
  end
  return found
end

-- Stores the AND or OR of keys in scratch. BITOP is fastest with about four operands.
local function combineIntoScratch(operation, keys)
  redis.call('BITOP', operation, scratch, unpack(keys, 1, math.min(4, #keys)))
  for i = 5, #keys, 4 do
    redis.call('BITOP', operation, scratch, scratch, unpack(keys, i, math.min(i + 3, #keys)))
  end
end

local function countUsers(key)
  return redis.call('BITCOUNT', key, HEADER_BYTES, -1)
end

-- Deletes scratch and returns its value if asBitmap is set, or else its user count.
local function popScratch(asBitmap)
  local result = asBitmap and redis.call('GET', scratch) or countUsers(scratch)
  redis.call('DEL', scratch)
  return result
end

-- Extends key to size bytes with an exact allocation. SETBIT would allocate twice the size.
local function growValue(key, size)
  local length = redis.call('STRLEN', key)
  if length == 0 then
    redis.call('SETRANGE', key, size - 1, '\0')
  elseif length < size then
    redis.call('SETRANGE', scratch, size - 1, '\0')
    redis.call('BITOP', 'OR', key, key, scratch)
    redis.call('DEL', scratch)
  end
end

-- Sets the bits of the patch at ARGV[patchIndex]: the value size, then either a bitmap, or '' and
-- bit offsets. May clear the key's TTL. For offsets, returns the number of newly set bits.
local function applyPatch(key, patchIndex)
  local bitmap = ARGV[patchIndex + 1]
  if bitmap == '' then
    growValue(key, tonumber(ARGV[patchIndex]))
    local added = 0
    for i = patchIndex + 2, #ARGV do
      added = added + 1 - redis.call('SETBIT', key, ARGV[i], 1)
    end
    return added
  elseif redis.call('EXISTS', key) == 0 then
    redis.call('SET', key, bitmap)
  else
    redis.call('SET', scratch, bitmap)
    redis.call('BITOP', 'OR', key, key, scratch)
    redis.call('DEL', scratch)
  end
end

-- Returns the version and user count from the header of key, or zeros if key is missing.
local function readHeader(key)
  local bytes = redis.call('GETRANGE', key, '0', '15')
  if bytes == '' then
    return 0, 0
  end
  return struct.unpack('>i8i8', bytes)
end
