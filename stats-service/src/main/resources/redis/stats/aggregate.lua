-- KEYS[2..] are bitmaps, and ARGV[4..] their minimum versions. Returns each bitmap's user count,
-- or -1 if it is stale. The first ARGV[2] bitmaps, except stale ones, are combined with the
-- operation ARGV[1]. If there are any, the result is appended to the reply: as a bitmap if
-- ARGV[3] is 'true' or an operand was stale, or else as a count.
local reply, operands = {}, {}
local operandCount = tonumber(ARGV[2])
for i = 1, #KEYS - 1 do
  local version, userCount = readHeader(KEYS[i + 1])
  if version < tonumber(ARGV[i + 3]) then
    userCount = -1
  elseif i <= operandCount then
    operands[#operands + 1] = KEYS[i + 1]
  end
  reply[i] = userCount
end
if #operands > 0 then
  combineIntoScratch(ARGV[1], operands)
  reply[#KEYS] = popScratch(ARGV[3] == 'true' or #operands < operandCount)
end
return reply
