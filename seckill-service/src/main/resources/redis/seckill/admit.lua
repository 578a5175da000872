-- Admits or rejects a batch of entries for one sale. It is idempotent for each entrant id.
--
-- ARGV: the revision of the terms that the entries were validated against; the maximum queue length;
-- then the entrant ids, the requests ("item quantity sku") and the details (see EntryDetails).
-- Returns an empty array if the state is missing, inconsistent, being rebuilt or of another revision.
-- Otherwise: a string of result codes, the time, the position before the first admitted entry, and
-- the existing record of each duplicate. The codes are Q (queued), R (repeat), S (sold out),
-- C (closed), N (not started), P (paused), D (drawing), I (identity conflict) and F (queue full).
--
-- The hash fields "places" and "queuedPlaces" count free and requested waitlist slots. The field
-- "draw" is the time at which the draw closes, and is empty if no draw is pending.
local stateKey, entrantsKey, queueKey, identitiesKey = KEYS[1], KEYS[2], KEYS[3], KEYS[5]
local count = (#ARGV - 2) / 3

local revision, rebuilding, entrants, stored, lastPosition, state, startsAt, endsAt, earlyAccessAt, draw =
  unpack(redis.call('HMGET', stateKey, 'revision', 'restored', 'entrants', 'stored', 'position', 'state',
    'startsAt', 'endsAt', 'earlyAccessAt', 'draw'))
entrants = tonumber(entrants)
if revision ~= ARGV[1] or rebuilding or entrants ~= redis.call('HLEN', entrantsKey) then
  return {}
end

local time = redis.call('TIME')
local micros = time[1] .. string.sub('00000' .. time[2], -6)
local now = tonumber(micros)
local drawClosesAt = tonumber(draw)

local function findSaleRejection(opensAt)
  return (state == 'closed' or now >= tonumber(endsAt)) and 'C'
    or now < tonumber(opensAt) and 'N'
    or drawClosesAt and now >= drawClosesAt and 'D'
    or state == 'paused' and 'P'
end
local saleRejection, earlyAccessRejection = findSaleRejection(startsAt), findSaleRejection(earlyAccessAt or startsAt)

-- The identities hash has the last position that was admitted with each digest. The database has
-- checked the entries up to checkedPosition, so only a later one can be an unknown duplicate.
local function hasIdentityConflict(digests, checkedPosition)
  for digest in string.gmatch(digests, '%x+') do
    if tonumber(redis.call('HGET', identitiesKey, digest) or 0) > tonumber(checkedPosition) then
      return true
    end
  end
end

local items, requests = {}, {}

-- Most requests in a batch are identical, so each is parsed once and each item is read once.
local function parseRequest(request)
  local index, quantity = string.match(request, '^(%d+) (%d+)')
  if not items[index] then
    local available, freeSlots, queuedUnits, queuedSlots = unpack(redis.call('HMGET', stateKey,
      'available:' .. index, 'places:' .. index, 'queuedUnits:' .. index, 'queuedPlaces:' .. index))
    items[index] = {
      available = tonumber(available), queuedUnits = tonumber(queuedUnits) or 0,
      freeSlots = tonumber(freeSlots), queuedSlots = tonumber(queuedSlots) or 0 }
  end
  requests[request] = { item = items[index], quantity = tonumber(quantity) }
  return requests[request]
end

local existingRecords = redis.call('HMGET', entrantsKey, unpack(ARGV, 3, 2 + count))
local freeCapacity = tonumber(ARGV[2]) - (entrants - tonumber(stored))
local position = tonumber(lastPosition)
local response, resultCodes, admitted, records, elements = { '', micros, position }, {}, {}, {}, {}

for i = 1, count do
  local user, request, details = ARGV[2 + i], ARGV[2 + count + i], ARGV[2 + 2 * count + i]
  local existing, resultCode = existingRecords[i] or admitted[user], saleRejection
  local earlyAccess, checkedPosition, digests
  if details ~= '' then
    earlyAccess, checkedPosition, digests = string.match(details, '^%d+ (%d) (%d+) (%S*)')
    if earlyAccess == '1' then
      resultCode = earlyAccessRejection
    end
  end
  if existing then
    resultCode = 'R'
    response[#response + 1] = existing
  elseif not resultCode then
    local parsed = requests[request] or parseRequest(request)
    local item = parsed.item
    local kind = drawClosesAt and ' draw '
      or item.queuedUnits + parsed.quantity <= item.available and ' units '
      or item.queuedSlots < item.freeSlots and ' place '
    if not kind then
      resultCode = 'S'
    elseif digests and hasIdentityConflict(digests, checkedPosition) then
      resultCode = 'I'
    elseif #elements >= freeCapacity then
      resultCode = 'F'
    else
      resultCode = 'Q'
      if kind == ' units ' then
        item.queuedUnits = item.queuedUnits + parsed.quantity
      elseif kind == ' place ' then
        item.queuedSlots = item.queuedSlots + 1
      end
      position = position + 1
      if digests then
        for digest in string.gmatch(digests, '%x+') do
          redis.call('HSET', identitiesKey, digest, position)
        end
      end
      local record = position .. ' ' .. micros .. kind .. request
      local n = #elements + 1
      admitted[user] = record
      records[2 * n - 1], records[2 * n] = user, record
      elements[n] = record .. '\n' .. user .. '\n' .. details
    end
  end
  resultCodes[i] = resultCode
end

if #elements > 0 then
  local counters = { 'position', position, 'entrants', entrants + #elements }
  for index, item in pairs(items) do
    local n = #counters
    counters[n + 1], counters[n + 2] = 'queuedUnits:' .. index, item.queuedUnits
    counters[n + 3], counters[n + 4] = 'queuedPlaces:' .. index, item.queuedSlots
  end
  redis.call('HSET', entrantsKey, unpack(records))
  redis.call('RPUSH', queueKey, unpack(elements))
  redis.call('HSET', stateKey, unpack(counters))
end
response[1] = table.concat(resultCodes)
return response
