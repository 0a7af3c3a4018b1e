import { isObjectKeyword } from "#compat/predicate"
import type { Options } from "@seawall/core/Options"
import * as Arr from "effect/Array"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import { DependencySchema, IncidentSchema } from "./schema/dependency.ts"
import {
  type Checked,
  checked,
  complaint,
  either,
  group,
  list,
  type Mistake,
  optional,
  withDefault,
  type Written
} from "./schema/Field.ts"
import { span, text, whole } from "./schema/fields.ts"
import { mismatches } from "./schema/mismatches.ts"
import { optionsOf, PoliciesSchema, PolicySchema } from "./schema/policy.ts"
import { type Flow, FlowSchema } from "./schema/traffic.ts"

const ScenarioSchema = checked(
  group({
    name: withDefault(text(100), "scenario"),
    description: optional(text(1000)),
    seed: withDefault(whole(0, 2 ** 31 - 1), 1),
    /** Each client has a policy of its own, as separate processes do. */
    clients: withDefault(whole(1, 1000), 1),
    /** One flow of calls, or several. */
    traffic: either(Array.isArray, list(FlowSchema), FlowSchema),
    dependency: DependencySchema,
    incidents: withDefault(list(IncidentSchema, 100), []),
    policy: withDefault(PolicySchema, {}),
    /** Policies to compare, by name. Each is laid over `policy`. */
    policies: withDefault(PoliciesSchema, {}),
    /** A call that succeeds within this counts as prompt. Half the timeout by default, or five times the p99. */
    prompt: optional(span)
  }),
  (parts) => mismatches(parts)
)

/** A fleet of clients, its traffic, a dependency and what goes wrong with it, as written in JSON. */
export type Scenario = Written<typeof ScenarioSchema>

/** A checked scenario, with its defaults filled in and its durations in milliseconds. */
export interface Setup extends Omit<Checked<typeof ScenarioSchema>, "traffic" | "policy" | "policies"> {
  readonly traffic: ReadonlyArray<Flow>
  readonly policy: Options
  readonly policies: ReadonlyMap<string, Options>
}

const setupOf = (scenario: Checked<typeof ScenarioSchema>): Setup => ({
  ...scenario,
  traffic: Arr.ensure(scenario.traffic),
  policy: optionsOf(scenario.policy),
  policies: new Map(Object.entries(scenario.policies).map(([name, policy]) => [name, optionsOf(policy)]))
})

/** The scenario cannot be run. Each of its `mistakes` begins with the field's name. */
export class ScenarioError extends Data.TaggedError("ScenarioError")<{ readonly mistakes: ReadonlyArray<string> }> {
  override get message(): string {
    const more = this.mistakes.length - 10
    return [...this.mistakes.slice(0, 10), ...(more > 0 ? [`and ${more} more`] : [])].join("\n")
  }
}

/** A wrong value is printed by recursion, so a very deep one would overflow the stack. */
const deepest = 20

const isDeeperThan = (depth: number, value: unknown): boolean =>
  isObjectKeyword(value) && (depth === 0 || Object.values(value).some((part) => isDeeperThan(depth - 1, part)))

export const checkScenario = (scenario: unknown): Effect.Effect<Setup, ScenarioError> => {
  if (isDeeperThan(deepest, scenario)) {
    return Effect.fail(new ScenarioError({ mistakes: [`the scenario is nested more than ${deepest} deep`] }))
  }
  const mistakes: Array<Mistake> = []
  const read = ScenarioSchema.read(scenario, [], mistakes)
  return mistakes.length === 0
    ? Effect.succeed(setupOf(read))
    : Effect.fail(new ScenarioError({ mistakes: mistakes.map(complaint) }))
}
