// Mistakes that show only when the parts of a scenario are read together.
import * as Arr from "effect/Array"
import { covers, type DependencySchema, type Incident, type LimitRule, type Reach } from "./dependency.ts"
import { type Checked, type Finding, mistake } from "./Field.ts"
import type { PolicySchema } from "./policy.ts"
import { endOfArrivals, expectedCalls, type Flow, isBatch, mostCalls } from "./traffic.ts"

interface Parts {
  readonly traffic: Flow | ReadonlyArray<Flow>
  readonly dependency: Checked<typeof DependencySchema>
  readonly incidents: ReadonlyArray<Incident>
  readonly policy: Checked<typeof PolicySchema>
  readonly policies: Readonly<Record<string, Checked<typeof PolicySchema>>>
}

type Findings = Array<Finding>

const mostFlows = 100
const mostRequests = 10_000_000

const reaches = (reach: Reach, { route: routes, account }: Flow): boolean =>
  (routes ?? [undefined]).some((route) => covers(reach, route, account))

/** A misspelt name or a late start would quietly leave the dependency healthy. */
const checkReach = (path: ReadonlyArray<PropertyKey>, reach: Reach, flows: ReadonlyArray<Flow>): Findings => {
  const unknown = (["route", "account"] as const).flatMap((field) => {
    const used = new Set(flows.flatMap((flow) => flow[field] ?? []))
    const stranger = reach[field]?.find((name) => !used.has(name))
    return stranger === undefined ? [] : mistake([...path, field], `names "${stranger}", which no traffic has`)
  })
  if (unknown.length > 0) return unknown
  return [
    flows.some((flow) => reaches(reach, flow)) ||
      mistake(path, "covers no calls: none has both its route and its account"),
    flows.some(isBatch) || reach.at < endOfArrivals(flows) || mistake([...path, "at"], "is after the traffic ends")
  ]
}

const fitsOneRequest = (limit: LimitRule, flow: Flow): boolean =>
  !reaches(limit, flow) || limit.limit >= (limit.unit === "tokens" ? (flow.tokens ?? 0) : 1)

export const mismatches = ({ traffic, dependency: { limits }, incidents, policy, policies }: Parts): Findings => {
  const flows = Arr.ensure(traffic)
  if (flows.length < 1 || flows.length > mostFlows) return [mistake(["traffic"], `must have 1 to ${mostFlows} flows`)]
  const calls = Math.round(expectedCalls(flows))
  if (calls > mostCalls) return [mistake(["traffic"], `makes about ${calls} calls, and the limit is ${mostCalls}`)]

  const allPolicies = [
    { path: ["policy"], options: policy },
    ...Object.entries(policies).map(([name, options]) => ({ path: ["policies", name], options }))
  ]
  const ownLimits = allPolicies.flatMap(({ options }) => options.rateLimit ?? [])
  const needsTokens = (flow: Flow): boolean =>
    [...ownLimits, ...limits.filter((limit) => reaches(limit, flow))].some(({ unit }) => unit === "tokens")

  return [
    ...allPolicies.map(
      ({ path, options: { attempts = 1 } }) =>
        calls * attempts <= mostRequests ||
        mistake([...path, "attempts"], `times the number of calls must be at most ${mostRequests}`)
    ),
    ...flows.map(
      (flow, index) =>
        flow.tokens !== undefined ||
        !needsTokens(flow) ||
        mistake(["traffic", ...(flow === traffic ? [] : [index]), "tokens"], "is missing, but a limit counts tokens")
    ),
    ...limits.flatMap((limit, index) => [
      flows.every((flow) => fitsOneRequest(limit, flow)) ||
        mistake(["dependency", "limits", index, "limit"], "is less than one request uses"),
      ...checkReach(["dependency", "limits", index], limit, flows)
    ]),
    ...incidents.flatMap((incident, index) => checkReach(["incidents", index], incident, flows))
  ]
}
