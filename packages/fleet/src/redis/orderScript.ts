import { claimGrace, spareShare } from "../limits/ledger.ts"
import { slicesPerSpan } from "@seawall/kernel/control/RateLimits"

/**
 * `fulfil` of kernel/test/ledgerModel.ts, as one atomic step. It explains the rules, and a test holds both to the
 * same answers. Each key is one log, packed as: version, start of the newest slice, slices, claims. The order and the
 * reply are flat lists (wire.ts), since most of the script's time would otherwise go to making tables.
 */
export const orderSource: string = `
local channel, member, gateId = ARGV[1], ARGV[2], ARGV[3]
local limits, corrections, asks = unpack(cjson.decode(ARGV[4]))
local min, max, floor, ceil, huge = math.min, math.max, math.floor, math.ceil, math.huge
local grace, epsilon = ${claimGrace}, 1e-9

local function measure(value)
  if value >= 0 and value < huge then return value end
  error('damaged')
end

-- A time in the future means that the clock was set back, and counts as now.
local function parse(raw, span)
  local version, began, slices, claims = cmsgpack.unpack(raw)
  if version ~= 1 or type(slices) ~= 'table' or type(claims) ~= 'table' then error('another format') end
  local used, size, length = 0, 0, #slices
  for i = 1, length, 2 do
    local at, amount = slices[i], slices[i + 1]
    if not (amount >= 0 and amount < huge) then error('damaged') end
    if at + span > now then
      slices[size + 1], slices[size + 2] = at < now and at or now, amount
      used, size = used + amount, size + 2
    end
  end
  for i = length, size + 1, -1 do slices[i] = nil end
  for i = #claims, 1, -1 do
    local claim = claims[i]
    claims[i] = {member = '' .. claim[1], amount = measure(claim[2]), least = measure(claim[3]), dueAt = claim[4]}
    if measure(claim[4]) + grace <= now then table.remove(claims, i) end
  end
  return min(measure(began), now), slices, claims, used
end

-- MGET gives false for a key of another type, which is then written over.
local stored, logs = #KEYS > 0 and redis.call('MGET', unpack(KEYS)), {}
for place = 1, #KEYS do
  local limit, span = limits[2 * place - 1], limits[2 * place]
  local sound, began, slices, claims, used = false
  if stored[place] then sound, began, slices, claims, used = pcall(parse, stored[place], span) end
  if not sound then began, slices, claims, used = 0, {}, {}, 0 end
  logs[place] =
    {key = KEYS[place], limit = limit, span = span, began = began, slices = slices, claims = claims, used = used, asked = false}
end

local function readyAt(log, amount)
  local slices, excess, ready = log.slices, log.used + amount - log.limit, now
  for i = 1, #slices, 2 do
    if excess <= epsilon then break end
    excess, ready = excess - slices[i + 1], slices[i] + log.span
  end
  return ready
end

local function charge(log, amount)
  if amount == 0 then return end
  local slices = log.slices
  local size = #slices
  log.used = log.used + amount
  if size > 0 and now - log.began < log.span / ${slicesPerSpan} then
    slices[size - 1], slices[size] = now, slices[size] + amount
  else
    slices[size + 1], slices[size + 2], log.began = now, amount, now
  end
end

local function refund(log, takenAt, amount)
  local slices = log.slices
  if takenAt + log.span <= now or #slices == 0 then return end
  local i = #slices - 1
  while i > 1 and slices[i - 2] >= takenAt do i = i - 2 end
  local returned = min(amount, slices[i + 1])
  slices[i + 1], log.used = slices[i + 1] - returned, log.used - returned
end

-- This member's claim, the amounts claimed ahead of it and by all others, and when the first of those ahead lapses.
local function standing(log)
  local mine, ahead, others, lapse = nil, 0, 0, huge
  for _, claim in ipairs(log.claims) do
    if claim.member == member then mine = claim
    else
      others = others + claim.amount
      if not mine then ahead, lapse = others, min(lapse, claim.dueAt + grace) end
    end
  end
  return mine, ahead, others, lapse
end

local function leaveLine(log)
  for i = #log.claims, 1, -1 do
    if log.claims[i].member == member then table.remove(log.claims, i) end
  end
end

local function turnsIn(room, amount)
  if room < amount - epsilon then return 0 end
  return amount == 0 and huge or floor((room + epsilon) / amount)
end

local function turns(log, amount)
  if log.wait then return 0 end
  local free = log.limit - log.used
  if #log.claims == 0 then return turnsIn(free, amount) end
  local mine, ahead, others = standing(log)
  return turnsIn(min(free, max(0, mine and min(mine.amount, free - ahead) or 0, free - others)), amount)
end

local function spareTurns(log, amount)
  return #log.claims > 0 and 0 or turnsIn(min(log.limit / 2 - log.used, log.limit * ${spareShare}), amount)
end

-- The draws of an ask are the pairs of a log's place and an amount, from asks[first] to asks[last].
local function least(most, first, last, count)
  for i = first, last, 2 do
    local found = count(logs[asks[i]], asks[i + 1])
    if found < most then most = found end
  end
  return most
end

local function take(count, first, last)
  for i = first, last, 2 do
    local log, amount = logs[asks[i]], count * asks[i + 1]
    local mine = #log.claims > 0 and standing(log)
    log.asked = true
    charge(log, amount)
    if mine then mine.amount = max(0, mine.amount - amount) end
  end
end

local function refuse(log, amount, backlog)
  if log.wait then return log.wait end
  local held = standing(log)
  if backlog == 0 or (held and held.amount or 0) < amount - epsilon then leaveLine(log) end
  if backlog > 0 and not standing(log) then
    local share = min(amount * backlog, log.limit / max(2, #log.claims + 1))
    table.insert(log.claims, {member = member, amount = max(amount, share)})
  end
  local mine, ahead, _, lapse = standing(log)
  local afterThem = ahead + amount > log.limit + epsilon and huge or readyAt(log, ahead + amount)
  local dueAt = max(readyAt(log, amount), min(afterThem, lapse))
  if mine then mine.least, mine.dueAt = amount, dueAt end
  log.wait = dueAt - now
  return log.wait
end

local function callEarly(log)
  local free = log.limit - log.used
  for _, claim in ipairs(log.claims) do
    if not (log.asked and claim.member == member) and claim.dueAt > now and free >= claim.least - epsilon then
      claim.dueAt = now
      redis.call('PUBLISH', channel, table.concat({'call', claim.member, gateId, log.key:match('.*}:(.*)')}, ' '))
    end
    free = free - claim.amount
  end
end

-- Redis is slow to turn a number into text, and most logs of an order have the same lifetime.
local lifetimes = {}
local function lifetime(keptUntil)
  lifetimes[keptUntil] = lifetimes[keptUntil] or string.format('%.0f', min(ceil(keptUntil - now), 2^50))
  return lifetimes[keptUntil]
end

local function save(log, raw)
  local claims, slices = log.claims, log.slices
  local keptUntil = #slices > 0 and slices[#slices - 1] + log.span or now
  for i = 1, #claims do
    local claim = claims[i]
    claims[i] = {claim.member, claim.amount, claim.least, claim.dueAt}
    keptUntil = max(keptUntil, claim.dueAt + grace)
  end
  if keptUntil <= now then return raw and redis.call('DEL', log.key) end
  local packed = cmsgpack.pack(1, log.began, slices, claims)
  if packed ~= raw then redis.call('SET', log.key, packed, 'PX', lifetime(keptUntil)) end
end

for i = 1, #corrections, 3 do
  local log, amount, takenAt = logs[corrections[i]], corrections[i + 1], corrections[i + 2]
  log.corrected = true
  if amount > 0 then charge(log, amount) else refund(log, takenAt, -amount) end
end

local reply, size, next = {now}, 1, 1
while next < #asks do
  local count, spare, backlog, own, common = unpack(asks, next, next + 4)
  local first = next + 5
  local lastOwn, last = first + 2 * own - 1, first + 2 * (own + common) - 1
  local granted, wait, isOwn = least(count, first, last, turns), 0, false
  take(granted, first, last)
  if granted < count then
    isOwn = least(1, first, lastOwn, turns) == 0
    for i = first, last, 2 do
      local log, amount = logs[asks[i]], asks[i + 1]
      if turns(log, amount) == 0 then
        callEarly(log)
        wait = max(wait, (i < lastOwn) == isOwn and refuse(log, amount, backlog) or readyAt(log, amount) - now)
      end
    end
    wait = ceil(wait)
  elseif spare > 0 then
    local extra = least(spare, first, last, spareTurns)
    take(extra, first, last)
    granted = granted + extra
  end
  reply[size + 1], reply[size + 2], reply[size + 3], size = granted, wait, isOwn and 1 or 0, size + 3
  for i = first, last, 2 do
    local log = logs[asks[i]]
    local free = log.limit - log.used + epsilon
    -- Redis drops the fraction.
    reply[size + 1], size = free < 0 and 0 or free < 2^53 and free or 2^53, size + 1
  end
  if granted < count and not isOwn then break end
  next = last + 1
end

for place = 1, #logs do
  local log = logs[place]
  if log.asked or log.corrected then
    if #log.claims > 0 then
      if log.asked and not log.wait then leaveLine(log) end
      callEarly(log)
    end
    save(log, stored[place])
  end
end
return reply`
