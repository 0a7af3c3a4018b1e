import { readWriteOptions } from "@seawall/core/adapter"
import { unlessAborted } from "@seawall/http/fetch/signals"
import { toEffect, toPromise } from "./bridge.ts"
import { makeHome } from "./home.ts"
import { forCore } from "./options.ts"
import type { PolicyOptions, Work, WriteOptions } from "./types/options.ts"
import type { Policy } from "./types/policy.ts"

/** Makes a policy for one dependency. */
export const createPolicy = (options: PolicyOptions = {}): Omit<Policy, "stream"> => {
  const { controls, engine, launcher, whenReady } = makeHome(options)
  const calling =
    (write: boolean) =>
    async <A>(work: Work<A>, { signal, ...own }: WriteOptions<A> = {}): Promise<A> => {
      const joining = whenReady()
      if (joining !== undefined) await unlessAborted(joining, signal)
      const given = forCore(own)
      return toPromise(engine.run({ ...given, write }, toEffect(work), given, readWriteOptions), launcher, signal)
    }
  return { ...controls, run: calling(false), write: calling(true) }
}
