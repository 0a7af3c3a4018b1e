import type { Chain } from "@seawall/kernel/Chain"
import type { Ask } from "@seawall/kernel/Ledger"
import type { Pass } from "../gate/pass.ts"
import type { Terms, UnitDraw } from "./terms.ts"

/** The lanes that want turns, in the order of service, each with the call that goes next. */
export type Wants = Map<Chain<Pass>, Pass>

/** Successive calls of one lane that cost the same. */
export interface Run extends Ask {
  readonly lane: Chain<Pass>
  readonly first: Pass
  readonly passes: Array<Pass>
  readonly user: string
  readonly own: ReadonlyArray<UnitDraw>
  readonly common: ReadonlyArray<UnitDraw>
  count: number
  spare: number
}

/** A script holds up the whole store while it runs. */
const mostRuns = 128

const runFrom = (first: Pass, lane: Chain<Pass>, terms: Terms): Run => {
  const { plan, settings } = first.entrant
  const user = terms.userOf(first)
  const own = terms.ownDraws(user, plan.cost)
  const backlog = Math.min(first.gate.room?.size ?? 0, settings.queue)
  return { lane, first, passes: [], user, own, common: terms.commonDraws(plan.cost), count: 0, spare: 0, backlog }
}

/** Picks about `turns` calls to ask for: an equal number from the head of each of the first lanes. */
export const gatherRuns = (wants: Wants, turns: number, terms: Terms): ReadonlyArray<Run> => {
  const runs: Array<Run> = []
  const each = wants.size > mostRuns ? 1 : Math.max(1, Math.floor(turns / wants.size))
  let picked = 0
  for (const [lane, next] of wants) {
    if (picked >= turns) break
    if (lane.size === 0) wants.delete(lane)
    const step = next === lane.last && lane.size > 1 ? "before" : "after"
    let pass = step === "before" ? lane.last : lane.first
    let run: Run | undefined
    for (let taken = 0; pass !== undefined && taken < each; taken++, picked++, pass = pass[step]) {
      if (run === undefined || !terms.costsTheSame(run.first.entrant.plan.cost, pass.entrant.plan.cost)) {
        if (runs.length === mostRuns) return runs
        runs.push((run = runFrom(pass, lane, terms)))
      }
      run.count = run.passes.push(pass)
    }
  }
  return runs
}
