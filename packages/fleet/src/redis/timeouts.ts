import { Silence } from "./failures.ts"

/** What is given up on after this long has a dead connection, and not only a slow one. */
export const longestSilence = 2000

/** A timer that fires this late shows that the process was held up, perhaps before it had sent anything. */
const heldUp = 10

/**
 * Calls `expire` after `millis`, unless the returned function is called first. A busy process runs its timers before
 * it reads its sockets, so the replies that have come meanwhile are read first.
 */
export const watchdog = (millis: number, expire: () => void): (() => void) => {
  const dueAt = performance.now() + millis
  let cancelled = false
  const afterReading = (): void => void setImmediate(() => cancelled || expire())
  let timer = setTimeout(() => {
    if (performance.now() - dueAt < heldUp) afterReading()
    else timer = setTimeout(afterReading, heldUp)
  }, millis)
  return () => {
    cancelled = true
    clearTimeout(timer)
  }
}

/** For work in the background, which must not keep the process alive. */
export const within = <A>(millis: number, work: Promise<A>): Promise<A> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => setImmediate(() => reject(new Silence(millis))), millis).unref()
    void work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
