import type { Ask } from "./ledger.ts"
import type { Lane, Waiter } from "./line.ts"
import type { LimitLogs, LimitDraw } from "./logs.ts"

/** The lanes that want turns, in the order of service, each with the call that goes next. */
export type WaitingLanes = Map<Lane, Waiter>

/** Asks for a turn for each of some successive calls of one lane that cost the same. */
export interface LaneAsk extends Ask {
  readonly lane: Lane
  readonly first: Waiter
  readonly passes: Array<Waiter>
  readonly user: string
  readonly own: ReadonlyArray<LimitDraw>
  readonly common: ReadonlyArray<LimitDraw>
  count: number
  spare: number
}

/** A script holds up the whole store while it asks. */
const mostAsks = 128

const askFor = (first: Waiter, lane: Lane, logs: LimitLogs, waiting: number): LaneAsk => {
  const user = logs.userOf(first)
  const own = logs.ownDraws(first)
  const backlog = Math.min(waiting, first.entrant.settings.queue)
  return { lane, first, passes: [], user, own, common: logs.commonDraws(first), count: 0, spare: 0, backlog }
}

/** Picks about `turns` calls to ask for: an equal number from the head of each of the first lanes. */
export const nextAsks = (
  lanes: WaitingLanes,
  turns: number,
  logs: LimitLogs,
  waiting: number
): ReadonlyArray<LaneAsk> => {
  const asks: Array<LaneAsk> = []
  const each = lanes.size > mostAsks ? 1 : Math.max(1, Math.floor(turns / lanes.size))
  let picked = 0
  for (const [lane, next] of lanes) {
    if (picked >= turns) break
    if (lane.size === 0) lanes.delete(lane)
    const step = next === lane.last && lane.size > 1 ? "before" : "after"
    let pass = step === "before" ? lane.last : lane.first
    let ask: LaneAsk | undefined
    for (let taken = 0; pass !== undefined && taken < each; taken++, picked++, pass = pass[step]) {
      if (ask === undefined || !logs.costsTheSame(ask.first.entrant.plan.cost, pass.entrant.plan.cost)) {
        if (asks.length === mostAsks) return asks
        asks.push((ask = askFor(pass, lane, logs, waiting)))
      }
      ask.count = ask.passes.push(pass)
    }
  }
  return asks
}
