import { createHash } from "node:crypto"
import { orderSource } from "./orderScript.ts"

export interface Script {
  readonly source: string
  readonly sha: string
}

/** Every script starts with it, so that only Redis's clock counts. */
export const clock = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)`

/** Others are met when a member writes one of the same id. */
const mostNotesRead = 5000

const script = (body: string): Script => {
  const source = clock + body
  return { source, sha: createHash("sha1").update(source).digest("hex") }
}

/** A key of another type is damaged, and would make every command on it fail until it expired. */
const expectType = `
local function expect(key, kind)
  local found = redis.call('TYPE', key).ok
  if found ~= kind and found ~= 'none' then redis.call('DEL', key) end
end`

/** KEYS: a hash of notes by id, and their ids by expiry. A note is stored as "revision writtenAt life text". */
const notes = `${expectType}
expect(KEYS[1], 'hash')
expect(KEYS[2], 'zset')
local function stored(id)
  local value = redis.call('HGET', KEYS[1], id) or ''
  local revision, at, life, text = string.match(value, '^([1-9]%d*) (%d+) (%d+) (.*)$')
  if not revision or #revision > 16 or #life > 12 or revision + 1 >= 2^53 or at + life <= now then return end
  return revision, string.format('%s %s %.0f %s %s', id, revision, math.max(0, now - at), life, text)
end`

export const scripts = {
  order: script(orderSource),

  read: script(`${notes}
local lines = {}
for _, id in ipairs(redis.call('ZREVRANGEBYSCORE', KEYS[2], '+inf', now, 'LIMIT', 0, ${mostNotesRead})) do
  local _, line = stored(id)
  lines[#lines + 1] = line
end
return lines`),

  write: script(`${notes}
local channel, id, replaces, life, text = unpack(ARGV)
local present, line = stored(id)
if present and present ~= replaces then return {0, line} end

-- Each write clears away more than it adds.
for _, expired in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', now, 'LIMIT', 0, 8)) do
  redis.call('HDEL', KEYS[1], expired)
  redis.call('ZREM', KEYS[2], expired)
end
-- Revisions follow the clock, so they go on growing after a restart.
local revision = math.max((present or 0) + 1, time[1] * 1000000 + time[2])
redis.call('HSET', KEYS[1], id, string.format('%.0f %.0f %s %s', revision, now, life, text))
redis.call('ZADD', KEYS[2], now + life, id)
for _, key in ipairs(KEYS) do
  if redis.call('PTTL', key) < tonumber(life) then redis.call('PEXPIRE', key, life) end
end
line = string.format('%s %.0f 0 %s %s', id, revision, life, text)
redis.call('PUBLISH', channel, 'note ' .. line)
return {1, line}`),

  members: script(`${expectType}
local key, channel, member, life = KEYS[1], unpack(ARGV)
expect(key, 'zset')
local changes = redis.call('ZADD', key, now + life, member)
changes = changes + redis.call('ZREMRANGEBYSCORE', key, '-inf', now)
if life ~= '0' then redis.call('PEXPIRE', key, life) end
local count = redis.call('ZCARD', key)
if changes > 0 then redis.call('PUBLISH', channel, 'members ' .. count) end
return count`)
} as const
