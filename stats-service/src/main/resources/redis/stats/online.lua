-- Returns a list with the union of the buckets KEYS[2..]: as a bitmap if ARGV[1] is 'true', or
-- else as a count. The list is empty if no bucket exists.
local buckets = findExistingKeys(2)
if #buckets == 0 then
  return {}
end
combineIntoScratch('OR', buckets)
return {popScratch(ARGV[1] == 'true')}
