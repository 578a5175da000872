-- Sets each of KEYS to the corresponding value of ARGV[2..]. ARGV[1] is the TTL in milliseconds.
for i, key in ipairs(KEYS) do
  redis.call('SET', key, ARGV[i + 1], 'PX', ARGV[1])
end
return #KEYS
