import { type Checked, checked, group, mistake, optional, withDefault } from "./Field.ts"
import { amount, moment, names, span, text, whole } from "./fields.ts"

export const mostCalls = 2_000_000

export const FlowSchema = checked(
  group({
    /** Shown in reports. By default its route and account. */
    name: optional(text(100)),
    /** Of several, each call takes one at random. */
    route: optional(names),
    account: optional(text(200)),
    /** When the flow begins. */
    at: withDefault(moment, 0),
    /** Calls for each `per`, from all clients together. They arrive at random, whatever became of earlier ones. */
    rate: optional(amount(mostCalls)),
    per: withDefault(span, 1000),
    lasts: optional(span),
    /** The size of a batch. Each client keeps `concurrency` calls going until it is done. */
    calls: optional(whole(1, mostCalls)),
    concurrency: optional(whole(1, 10_000)),
    /** The tokens that each request uses. */
    tokens: optional(whole(1, 1e9))
  }),
  ({ rate, lasts, calls, concurrency }) => {
    const isBatch = calls !== undefined || concurrency !== undefined
    if (isBatch === (rate !== undefined || lasts !== undefined)) {
      return 'needs either "rate" and "lasts", for steady arrivals, or "calls" and "concurrency", for a batch'
    }
    const absent = Object.entries(isBatch ? { calls, concurrency } : { rate, lasts }).find(([, n]) => n === undefined)
    return absent === undefined || mistake([absent[0]], "is missing")
  }
)

/** Calls of one kind: steady arrivals, or a batch. */
export type Flow = Checked<typeof FlowSchema>

export const isBatch = ({ calls }: Flow): boolean => calls !== undefined

export const nameOf = ({ name, route = [], account }: Flow, index: number): string =>
  name ?? ([route.length === 1 && route[0], account].filter(Boolean).join(" as ") || `flow ${index + 1}`)

export const expectedCalls = (flows: ReadonlyArray<Flow>): number =>
  flows.reduce((total, { calls, rate = 0, lasts = 0, per }) => total + (calls ?? (rate * lasts) / per), 0)

/** When the last steady flow has ended and the last batch has begun. */
export const endOfArrivals = (flows: ReadonlyArray<Flow>): number =>
  Math.max(...flows.map(({ at, lasts = 0 }) => at + lasts))
