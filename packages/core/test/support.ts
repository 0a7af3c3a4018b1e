import { Effect } from "effect"
import { Policy } from "seawall"
import { fastForward, Script } from "seawall/testing"

/** Plays a script under a new policy, to the end of one call. */
export const play = (
  steps: ReadonlyArray<Script.Step>,
  options: Policy.Options = {},
  call: (policy: Policy.Policy, effect: Effect.Effect<any, any>) => Effect.Effect<any, any> = (policy, effect) =>
    policy.run(effect),
  seed = 1
) =>
  Effect.gen(function* () {
    const api = yield* Script.effect(steps)
    const policy = yield* Policy.make(options)
    const run = yield* fastForward(call(policy, api.call), { seed })
    return { run, api, policy, sent: api.attempts.length, gaps: api.gaps }
  })

export const write = (options?: Policy.WriteOptions) => (policy: Policy.Policy, effect: Effect.Effect<any, any>) =>
  policy.write(effect, options)

export const ok = Effect.succeed("done")

export const now = Effect.clockWith((clock) => clock.currentTimeMillis)
