import type { Scenario, Setup } from "@seawall/testing/simulator/Scenario"
import { count, percent, time } from "@seawall/testing/simulator/asText"
import type { Incident, LimitRule, Reach } from "@seawall/testing/simulator/schema/dependency"
import { type Flow, nameOf } from "@seawall/testing/simulator/schema/traffic"
import * as Predicate from "effect/Predicate"
import { stripVTControlCharacters } from "node:util"

/** Control characters from a file must not steer the terminal. */
export const printable = (text: string): string => stripVTControlCharacters(text).replace(/\p{Cc}+/gu, " ")

const plural = (amount: number, noun: string): string => `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`

const periods = new Map([
  [1000, "a second"],
  [60_000, "a minute"],
  [3_600_000, "an hour"]
])

const every = (per: number): string => periods.get(per) ?? `every ${time(per)}`

const joined = (separator: string, ...parts: ReadonlyArray<string | false | undefined>): string =>
  printable(parts.filter(Boolean).join(separator))

const flowText = ({ at, rate = 0, per, lasts = 0, calls, concurrency = 0 }: Flow, clients: number): string =>
  joined(
    ", ",
    calls === undefined
      ? `${plural(rate, "call")} ${every(per)} for ${time(lasts)}`
      : `${plural(calls, "call")}, ${count(clients * concurrency)} at a time`,
    at > 0 && `from ${time(at)}`
  )

const reachText = ({ at, lasts, route, account }: Reach): string =>
  joined(
    " ",
    lasts < Infinity ? `at ${time(at)} for ${time(lasts)}` : at > 0 && `from ${time(at)}`,
    route && `on ${route.length > 3 ? plural(route.length, "route") : route.join(" and ")}`,
    account && `for ${account.length > 3 ? plural(account.length, "account") : account.join(" and ")}`
  )

const incidentText = (incident: Incident): string => {
  const { slowdown, failureRate, refusalRate, hangRate, workers, status, retryAfter } = incident
  return joined(
    ", ",
    reachText(incident),
    slowdown !== undefined && `${slowdown} times slower`,
    workers !== undefined && `${plural(workers, "worker")} left`,
    hangRate !== undefined && `${percent(hangRate)} hang`,
    failureRate !== undefined && `${percent(failureRate)} fail`,
    refusalRate !== undefined && `${percent(refusalRate)} are refused`,
    status !== undefined && `status ${status}`,
    retryAfter !== undefined && `Retry-After ${time(retryAfter)}`
  )
}

const limitText = (rule: LimitRule): string =>
  joined(
    ", ",
    `${plural(rule.limit, rule.unit ? "token" : "request")} ${rule.per ? every(rule.per) : "at once"}`,
    rule.perAccount && "for each account",
    reachText(rule),
    `status ${rule.status}`
  )

const options = (value: unknown): string => {
  if (Array.isArray(value)) return `[${value.map(options).join(", ")}]`
  if (!Predicate.isRecord(value)) return printable(String(value))
  const names = Object.keys(value).sort()
  return `{ ${names.map((name) => `${name}: ${options(value[name])}`).join(", ")} }`
}

type Line = readonly [label: string, text: string]

const trafficLines = ({ clients, seed, traffic }: Setup): ReadonlyArray<Line> =>
  traffic.length === 1
    ? [["Traffic", `${plural(clients, "client")}, ${flowText(traffic[0]!, clients)} (seed ${seed})`]]
    : [
        ["Traffic", `${plural(clients, "client")} (seed ${seed})`],
        ...traffic.map((flow, index): Line => ["Flow", joined(": ", nameOf(flow, index), flowText(flow, clients))])
      ]

const policyText = (policy: object): string => (Object.keys(policy).length === 0 ? "the defaults" : options(policy))

const policyLines = ({ policy = {}, policies = {} }: Scenario): ReadonlyArray<Line> =>
  Object.keys(policies).length === 0
    ? [["Policy", policyText(policy)]]
    : Object.entries(policies).map(([name, own]) => ["Policy", joined(": ", name, policyText({ ...policy, ...own }))])

/** What was simulated, as labelled lines. */
export const conditions = ({
  scenario,
  setup
}: {
  readonly scenario: Scenario
  readonly setup: Setup
}): ReadonlyArray<Line> => [
  ...trafficLines(setup),
  ...setup.dependency.limits.map((limit): Line => ["Limit", limitText(limit)]),
  ...setup.incidents.map((incident): Line => ["Incident", incidentText(incident)]),
  ...policyLines(scenario)
]
