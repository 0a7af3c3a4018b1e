import { claimGrace, spareShare } from "@seawall/kernel/Ledger"
import { slicesPerSpan } from "@seawall/kernel/RateLimits"

/**
 * The kernel's `fulfil`, as one atomic step. The rules and their reasons are there, and a test holds the two to the
 * same answers. Each key is one log, packed as: version, start of the newest slice, slices, claims.
 */
export const orderSource: string = `
local channel, member, gateId = ARGV[1], ARGV[2], ARGV[3]
local terms, corrections, asks = unpack(cjson.decode(ARGV[4]))
local min, max, floor, huge = math.min, math.max, math.floor, math.huge
local grace, epsilon = ${claimGrace}, 1e-9
local visits = {}

local function measure(value)
  if value >= 0 and value < huge then return value end
  error('damaged')
end

-- A time in the future means that the clock was set back, and counts as now.
local function parse(raw, span)
  local version, began, storedSlices, storedClaims = cmsgpack.unpack(raw)
  if version ~= 1 then error('another format') end
  local slices, claims, used, size = {}, {}, 0, 0
  for i = 1, #storedSlices, 2 do
    local at, amount = storedSlices[i], measure(storedSlices[i + 1])
    if at + span > now then
      slices[size + 1], slices[size + 2] = at < now and at or now, amount
      used, size = used + amount, size + 2
    end
  end
  for _, claim in ipairs(storedClaims) do
    if measure(claim[4]) + grace > now then
      claims[#claims + 1] =
        {member = '' .. claim[1], amount = measure(claim[2]), least = measure(claim[3]), dueAt = claim[4]}
    end
  end
  return {began = min(measure(began), now), slices = slices, claims = claims, used = used}
end

local function visit(place)
  if visits[place] then return visits[place] end
  local name, limit, span = unpack(terms[place])
  local raw = redis.pcall('GET', KEYS[place])
  local sound, log = false, nil
  if type(raw) == 'string' then sound, log = pcall(parse, raw, span) end
  if not sound then log = {began = 0, slices = {}, claims = {}, used = 0} end
  log.name, log.limit, log.span, log.raw = name, limit, span, raw
  visits[place] = log
  return log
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
  local free, mine, ahead, others = log.limit - log.used, standing(log)
  return turnsIn(min(free, max(0, mine and min(mine.amount, free - ahead) or 0, free - others)), amount)
end

local function spareTurns(log, amount)
  return #log.claims > 0 and 0 or turnsIn(min(log.limit / 2 - log.used, log.limit * ${spareShare}), amount)
end

local function least(draws, last, count)
  local found = huge
  for i = 1, last do found = min(found, count(visit(draws[i][1]), draws[i][2])) end
  return found
end

local function take(draws, count)
  for _, draw in ipairs(draws) do
    local log, amount = visit(draw[1]), count * draw[2]
    local mine = standing(log)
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
      redis.call('PUBLISH', channel, table.concat({'call', claim.member, gateId, log.name}, ' '))
    end
    free = free - claim.amount
  end
end

local function save(log, key)
  local claims, slices = {}, log.slices
  local keptUntil = #slices > 0 and slices[#slices - 1] + log.span or now
  for i, claim in ipairs(log.claims) do
    claims[i] = {claim.member, claim.amount, claim.least, claim.dueAt}
    keptUntil = max(keptUntil, claim.dueAt + grace)
  end
  if keptUntil <= now then return log.raw and redis.call('DEL', key) end
  local packed = cmsgpack.pack(1, log.began, slices, claims)
  if packed ~= log.raw then redis.call('SET', key, packed, 'PX', min(math.ceil(keptUntil - now), 2^50)) end
end

for _, correction in ipairs(corrections) do
  local place, amount, takenAt = unpack(correction)
  if amount > 0 then charge(visit(place), amount) else refund(visit(place), takenAt, -amount) end
end

local reply = {now}
for _, ask in ipairs(asks) do
  local draws, own, count, spare, backlog = unpack(ask)
  local granted, wait, isOwn = min(count, least(draws, #draws, turns)), 0, false
  take(draws, granted)
  if granted < count then
    isOwn = least(draws, own, turns) == 0
    for i, draw in ipairs(draws) do
      local log, amount = visit(draw[1]), draw[2]
      if turns(log, amount) == 0 then
        callEarly(log)
        wait = max(wait, (i <= own) == isOwn and refuse(log, amount, backlog) or readyAt(log, amount) - now)
      end
    end
  elseif spare > 0 then
    local extra = min(spare, least(draws, #draws, spareTurns))
    take(draws, extra)
    granted = granted + extra
  end
  local answer = {granted, math.ceil(wait), isOwn and 1 or 0}
  for i, draw in ipairs(draws) do
    local log = visit(draw[1])
    answer[3 + i] = min(max(0, floor(log.limit - log.used + epsilon)), 2^53)
  end
  reply[#reply + 1] = answer
  if granted < count and not isOwn then break end
end

for place, key in ipairs(KEYS) do
  local log = visits[place]
  if log then
    if log.asked and not log.wait then leaveLine(log) end
    callEarly(log)
    save(log, key)
  end
end
return reply`
