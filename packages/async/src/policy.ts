import { readRunOptions, readWriteOptions } from "@seawall/core/adapter"
import { unlessAborted } from "@seawall/http/fetch/signals"
import { toPromise } from "./bridge.ts"
import { makeHome } from "./home.ts"
import { forCall } from "./options.ts"
import { stream } from "./stream.ts"
import type { PolicyOptions, Work, WriteOptions } from "./types/options.ts"
import type { Policy } from "./types/policy.ts"
import { attemptsOf, checkWork } from "./work.ts"

/**
 * Makes the policy of one dependency. Make it once, and send all the calls to that dependency through it. It throws on
 * an option that is unknown or makes no sense.
 *
 * @example
 * const db = createPolicy({ timeout: "10s" })
 * const user = await db.run((signal) => findUser(id, signal))
 */
export const createPolicy = (options: PolicyOptions = {}): Policy => {
  const home = makeHome(options)

  const calling = (write: boolean): Policy["write"] => {
    const bare = { write }
    const read = write ? readWriteOptions : readRunOptions
    const call = <A>(work: Work<A>, own?: WriteOptions<A>): Promise<A> => {
      try {
        checkWork(work)
        const { given, signal } = own === undefined ? { given: undefined, signal: undefined } : forCall(own)
        const joining = home.whenReady()
        if (joining !== undefined) return unlessAborted(joining, signal).then(() => call(work, own))
        const plan = given === undefined ? bare : Object.assign({}, given, bare)
        return toPromise(home.engine.run(plan, attemptsOf(work), given, read), home.launcher(), signal)
      } catch (error) {
        return Promise.reject(error)
      }
    }
    return call
  }

  return { ...home.controls, run: calling(false), write: calling(true), stream: (open, own) => stream(home, open, own) }
}
