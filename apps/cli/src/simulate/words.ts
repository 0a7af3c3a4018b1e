import type { Setup } from "@seawall/testing/simulator/Scenario"
import { count, percent, time } from "@seawall/testing/simulator/asText"
import * as Predicate from "effect/Predicate"
import { stripVTControlCharacters } from "node:util"
import type { Loaded } from "./readScenario.ts"

/** Control characters from a file must not steer the terminal. */
export const printable = (text: string): string => stripVTControlCharacters(text).replace(/\p{Cc}+/gu, " ")

const plural = (amount: number, noun: string): string => `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`

const periods = new Map([
  [1000, "a second"],
  [60_000, "a minute"],
  [3_600_000, "an hour"]
])

const traffic = ({ clients, traffic: { rate = 0, per, lasts = 0, calls, concurrency = 0 } }: Setup): string =>
  calls === undefined
    ? `${plural(clients, "client")}, ${plural(rate, "call")} ${periods.get(per) ?? `every ${time(per)}`} for ${time(lasts)}`
    : `${plural(clients, "client")}, ${plural(calls, "call")}, ${count(clients * concurrency)} at a time`

const incident = ({ at, lasts, slowdown, failureRate, hangRate }: Setup["incidents"][number]): string => {
  const troubles = [
    slowdown !== undefined && `${slowdown} times slower`,
    failureRate !== undefined && `${percent(failureRate)} fail`,
    hangRate !== undefined && `${percent(hangRate)} hang`
  ]
  return `at ${time(at)} for ${time(lasts)}, ${troubles.filter(Boolean).join(", ")}`
}

const options = (value: unknown): string => {
  if (Array.isArray(value)) return `[${value.map(options).join(", ")}]`
  if (!Predicate.isRecord(value)) return printable(String(value))
  const names = Object.keys(value).sort()
  return `{ ${names.map((name) => `${name}: ${options(value[name])}`).join(", ")} }`
}

/** What was simulated, as labelled lines. */
export const conditions = ({ scenario, setup }: Loaded): ReadonlyArray<readonly [string, string]> => [
  ["Traffic", `${traffic(setup)} (seed ${setup.seed})`],
  ...setup.incidents.map((each) => ["Incident", incident(each)] as const),
  ["Policy", Object.keys(setup.policy).length === 0 ? "the defaults" : options(scenario.policy)]
]
