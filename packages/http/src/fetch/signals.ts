interface Watchers {
  readonly callbacks: Set<() => void>
  readonly listener: () => void
}

const watched = new WeakMap<AbortSignal, Watchers>()

// Made apart from `onAbort`, so that the listener does not keep the first caller's callback alive.
const startWatching = (signal: AbortSignal): Watchers => {
  const callbacks = new Set<() => void>()
  const watchers = { callbacks, listener: () => callbacks.forEach((call) => call()) }
  watched.set(signal, watchers)
  return watchers
}

/** Calls back on abort, until the returned function is called. Any number of calls share one listener on a signal. */
export const onAbort = (signal: AbortSignal, callback: () => void): (() => void) => {
  const { callbacks, listener } = watched.get(signal) ?? startWatching(signal)
  if (callbacks.size === 0) signal.addEventListener("abort", listener)
  callbacks.add(callback)
  return () => {
    if (callbacks.delete(callback) && callbacks.size === 0) signal.removeEventListener("abort", listener)
  }
}

export const unlessAborted = <A>(promise: Promise<A>, signal: AbortSignal | undefined): Promise<A> =>
  new Promise((resolve, reject) => {
    const unwatch = signal && onAbort(signal, () => reject(signal.reason))
    void promise.then(resolve, reject).finally(unwatch)
  })
