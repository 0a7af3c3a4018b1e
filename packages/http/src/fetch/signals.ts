interface Watchers {
  readonly callbacks: Set<() => void>
  readonly listener: () => void
}

const watched = new WeakMap<AbortSignal, Watchers>()

/** Calls back on abort, until the returned function is called. Any number of calls share one listener on a signal. */
export const onAbort = (signal: AbortSignal, callback: () => void): (() => void) => {
  let watchers = watched.get(signal)
  if (watchers === undefined) {
    const callbacks = new Set<() => void>()
    watchers = { callbacks, listener: () => callbacks.forEach((call) => call()) }
    watched.set(signal, watchers)
  }
  const { callbacks, listener } = watchers
  if (callbacks.size === 0) signal.addEventListener("abort", listener)
  callbacks.add(callback)
  return () => {
    if (callbacks.delete(callback) && callbacks.size === 0) signal.removeEventListener("abort", listener)
  }
}
