import { claimGrace, reserve, spareShare } from "../limits/ledger.ts"
import { slicesPerSpan } from "@seawall/kernel/control/RateLimits"

/**
 * `fulfil` of test/ledgerModel.ts, as one atomic step. It explains the rules, and a test holds both to the
 * same answers. Each key is one log, packed as: version, start of the newest slice, slices and claims, and then
 * four values that the first writers of this format leave out: since, untold, sparedUntil and sparedBy. The order and
 * the reply are flat lists (wire.ts), since most of the script's time would otherwise go to making tables.
 *
 * With an epoch, the last key holds the fleet's. If that is another, nothing is done and the reply is empty.
 */
export const orderSource: string = `
local channel, member, gateId, epoch = ARGV[1], ARGV[2], ARGV[3], ARGV[5]
local terms, corrections, asks, leeway = unpack(cjson.decode(ARGV[4]))
local min, max, floor, ceil, huge = math.min, math.max, math.floor, math.ceil, math.huge
local grace, epsilon = ${claimGrace}, 1e-9

local function measure(value)
  if value >= 0 and value < huge then return value end
  error('damaged')
end

-- A time in the future means that the clock was set back, and counts as now.
local function parse(raw, log)
  local span = log.span
  local version, began, slices, claims, since, untold, sparedUntil, sparedBy = cmsgpack.unpack(raw)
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
  if size + #claims == 0 then error('expired') end
  if since then
    log.since, log.untold, log.sparedUntil, log.sparedBy =
      min(measure(since), now + 1), measure(untold), min(measure(sparedUntil), now + 1000), '' .. sparedBy
  else log.since = 0 end
  log.began, log.slices, log.claims, log.used = min(measure(began), now), slices, claims, used
end

local function mend(log, used, lastUseAt)
  local slices, at = log.slices, min(lastUseAt, now)
  if at + log.span <= now then return end
  if log.since <= at then
    if #slices > 0 and slices[#slices - 1] >= at then return end
    log.since, log.began = max(now, at + 1), 0
  end
  local i = 1
  while i < #slices and slices[i] < log.since do used, i = used - slices[i + 1], i + 2 end
  if used > epsilon then
    table.insert(slices, i, used)
    table.insert(slices, i, max(at, slices[i - 2] or 0))
    log.used, log.untold = log.used + used, log.untold + used
  end
  log.changed = true
end

-- MGET gives false for a key of another type, which is then written over.
local stored, logs = #KEYS > 0 and redis.call('MGET', unpack(KEYS)), {}
if epoch ~= '' and stored[#KEYS] ~= epoch then return {} end
for place = 1, #terms / 5 do
  local first = 5 * place - 4
  local log = {
    key = KEYS[place], limit = terms[first], span = terms[first + 1], step = terms[first + 2], began = 0, used = 0,
    slices = false, claims = false, since = now, untold = 0, sparedUntil = 0, sparedBy = '', asked = false, changed = false
  }
  if not (stored[place] and pcall(parse, stored[place], log)) then log.slices, log.claims, log.since = {}, {}, now end
  if terms[first + 3] > 0 then mend(log, terms[first + 3], terms[first + 4]) end
  logs[place] = log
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
  log.used, log.untold = log.used + amount, log.untold + amount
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
  slices[i + 1], log.used, log.untold = slices[i + 1] - returned, log.used - returned, log.untold + returned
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
  return #log.claims > 0 and 0 or turnsIn(min(log.limit * ${1 - reserve} - log.used, log.limit * ${spareShare}), amount)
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
    log.asked = asks[i + 1]
    charge(log, amount)
    if mine then mine.amount = max(0, mine.amount - amount) end
  end
end

local function lend(first, last)
  for i = first, last, 2 do
    local log = logs[asks[i]]
    log.sparedBy = (log.sparedUntil <= now or log.sparedBy == member) and member or ''
    log.sparedUntil = max(log.sparedUntil, now + leeway + grace)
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

local function nameOf(log) return log.key:match('.*}:(.*)') end

local function announce(log, lastUseAt)
  local isFull = log.untold > 0 and log.limit - log.used < (log.asked or 0) - epsilon
  if log.untold < log.step - epsilon and not isFull then return end
  log.untold = 0
  local figures = string.format('%.17g %.17g %.17g %.0f %.0f %.0f', log.limit, log.span, max(0, log.used), lastUseAt, now, log.since)
  redis.call('PUBLISH', channel, table.concat({'read', gateId, nameOf(log), figures}, ' '))
end

local function callEarly(log)
  local free = log.limit - log.used
  for _, claim in ipairs(log.claims) do
    if not (log.asked and claim.member == member) and claim.dueAt > now and free >= claim.least - epsilon then
      claim.dueAt = now
      redis.call('PUBLISH', channel, table.concat({'call', claim.member, gateId, nameOf(log)}, ' '))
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
  local packed = cmsgpack.pack(1, log.began, slices, claims, log.since, log.untold, log.sparedUntil, log.sparedBy)
  if packed ~= raw then redis.call('SET', log.key, packed, 'PX', lifetime(keptUntil)) end
end

for i = 1, #corrections, 3 do
  local log, amount, takenAt = logs[corrections[i]], corrections[i + 1], corrections[i + 2]
  log.changed = true
  if amount > 0 then charge(log, amount) else refund(log, takenAt, -amount) end
end

-- The answers follow the readings.
local reply, size, next = {now}, 1 + 2 * #logs, 1
for i = 2, size do reply[i] = 0 end
while next < #asks do
  local count, spare, backlog, own, common = unpack(asks, next, next + 4)
  local first = next + 5
  local lastOwn, last = first + 2 * own - 1, first + 2 * (own + common) - 1
  local granted, wait, isOwn, unsure = least(count, first, last, turns), 0, false, false
  take(granted, first, last)
  if granted < count then
    local settledAt = now
    isOwn = least(1, first, lastOwn, turns) == 0
    for i = first, last, 2 do
      local log, amount = logs[asks[i]], asks[i + 1]
      if turns(log, amount) == 0 then
        callEarly(log)
        wait = max(wait, (i < lastOwn) == isOwn and refuse(log, amount, backlog) or readyAt(log, amount) - now)
        settledAt = max(settledAt, log.sparedBy ~= member and log.sparedUntil > now and log.sparedUntil or huge)
      end
    end
    unsure = settledAt < huge
    wait = ceil(min(wait, settledAt - now))
  elseif spare > 0 then
    local extra = least(spare, first, last, spareTurns)
    take(extra, first, last)
    if extra > 0 then lend(first, last) end
    granted = granted + extra
  end
  reply[size + 1], reply[size + 2], reply[size + 3] = granted, wait, (isOwn and 1 or 0) + (unsure and 2 or 0)
  size = size + 3
  if granted < count and not isOwn then break end
  next = last + 1
end

for place = 1, #logs do
  local log = logs[place]
  local used, lastUseAt = max(0, log.used), log.slices[#log.slices - 1] or 0
  -- Redis drops a number's fraction.
  reply[2 * place] = used % 1 == 0 and used < 2^53 and used or string.format('%.17g', used)
  reply[2 * place + 1] = lastUseAt
  if log.asked or log.changed then
    announce(log, lastUseAt)
    if #log.claims > 0 then
      if log.asked and not log.wait then leaveLine(log) end
      callEarly(log)
    end
    save(log, stored[place])
  end
end
return reply`
