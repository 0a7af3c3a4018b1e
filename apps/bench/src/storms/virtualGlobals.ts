import { seeded } from "@seawall/testing/internal/chance"
import type { VirtualClock } from "@seawall/testing/internal/VirtualClock"

interface Handle {
  cancel(): void
  ref(): Handle
  unref(): Handle
}

const epoch = Date.UTC(2030, 0, 1)

/** Puts this process's timers, clocks and `Math.random` on a virtual clock, for libraries that know no other. */
export const virtualiseGlobals = (clock: VirtualClock, seed: number): void => {
  const start =
    (repeats: boolean) =>
    (task: (...args: Array<unknown>) => void, delay = 0, ...args: Array<unknown>): Handle => {
      // As in Node, a timer takes at least a millisecond.
      const set = (): Pick<Handle, "cancel"> =>
        clock.at(clock.now() + (delay >= 1 ? delay : 1), () => {
          if (repeats) timer = set()
          task(...args)
        })
      let timer = set()
      const handle: Handle = { cancel: () => timer.cancel(), ref: () => handle, unref: () => handle }
      return handle
    }
  const clear = (handle: Partial<Handle> | undefined): void => handle?.cancel?.()

  Object.assign(globalThis, {
    setTimeout: start(false),
    setInterval: start(true),
    clearTimeout: clear,
    clearInterval: clear
  })
  Date.now = () => epoch + Math.floor(clock.now())
  performance.now = () => clock.now()
  Math.random = seeded(seed, "peers")
}
