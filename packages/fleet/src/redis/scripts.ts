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

/** Each change of the members sends all their names to each of them, so a larger fleet is told only its size. */
const mostNamed = 256

/** How long a roll call waits for a member that gives no sign of life. */
const rollCallPatience = 1000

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

  /**
   * The heartbeat, which also holds roll calls (rollCall.ts). KEYS: the members by expiry, the epoch, and the roll
   * call while there is one. A life of 0 takes the member off the list. The reply is the count of members, the epoch,
   * 1 while the roll call is open, and the time.
   */
  beat: script(`${expectType}
local members, epochKey, roll = unpack(KEYS)
local channel, member, life, mine, knownMembers, status = unpack(ARGV)
expect(members, 'zset')
expect(epochKey, 'string')
expect(roll, 'hash')
local changes = redis.call('ZADD', members, now + life, member)
changes = changes + redis.call('ZREMRANGEBYSCORE', members, '-inf', now)
local count = redis.call('ZCARD', members)
local epoch = string.match(redis.call('GET', epochKey) or '', '^[1-9]%d+$')
if epoch and epoch + 1 >= 2^53 then epoch = nil end

if life ~= '0' then
  if not epoch or epoch + 0 < mine + 0 or (epoch == mine and status == 'back') then
    epoch = string.format('%.0f', math.max(time[1] * 1000000 + time[2], mine + 1, (epoch or 0) + 1))
    local listeners = redis.call('PUBLISH', channel, 'epoch ' .. epoch)
    redis.call('SET', epochKey, epoch)
    redis.call('DEL', roll)
    redis.call('HSET', roll, 'listeners', listeners, 'closesAt', now + ${rollCallPatience})
    redis.call('PEXPIRE', roll, life)
  end
  redis.call('PEXPIRE', members, life)
  redis.call('PEXPIRE', epochKey, life)
end

local isOpen = redis.call('EXISTS', roll) == 1
if isOpen then
  local function figure(name) return tonumber(redis.call('HGET', roll, name)) or 0 end
  if redis.call('HEXISTS', roll, ':' .. member) == 0 then
    local isVeteran = mine ~= '0'
    if isVeteran then redis.call('HSET', roll, 'veterans', math.max(figure('veterans'), knownMembers + 0)) end
    if isVeteran and (mine ~= epoch or status ~= 'restored') then
      redis.call('HSET', roll, 'closesAt', now + ${rollCallPatience})
    else
      redis.call('HSET', roll, ':' .. member, 1, 'present', figure('present') + 1)
      if isVeteran then redis.call('HSET', roll, 'presentVeterans', figure('presentVeterans') + 1) end
    end
  end
  local isComplete = figure('present') >= figure('listeners') and figure('presentVeterans') >= figure('veterans')
  if isComplete or figure('closesAt') <= now then
    redis.call('DEL', roll)
    isOpen, changes = false, 1
  end
end
-- Until all have answered, the count is too low.
if changes > 0 and epoch and not isOpen then
  local names = count <= ${mostNamed} and redis.call('ZRANGE', members, 0, -1) or {}
  table.insert(names, 1, 'members ' .. count)
  redis.call('PUBLISH', channel, table.concat(names, ' '))
end
return {count, epoch or '0', isOpen and 1 or 0, now}`)
} as const
