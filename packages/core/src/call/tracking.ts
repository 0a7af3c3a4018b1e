export interface Storage<Frame> {
  getStore(): Frame | undefined
  run<A>(frame: Frame | undefined, task: () => A): A
}

/** What is known of frames across `await`s. */
export interface Tracking<Frame> {
  /** Absent until something needs it, so that a program with no use for it pays nothing. */
  storage: Storage<Frame> | undefined
  /** What each copy of Seawall does once there is a storage. */
  readonly onBegin: Array<() => void>
  /**
   * A frame that was opened before there was a storage cannot be found after an `await`. So from then on, a write that
   * is made in no known frame may be that frame's, and counts as such for as long as it stays open.
   */
  sawStrayWrite: boolean
  /** The frames that count each request among their `plainWrites`. Every copy hears of it, and the first counts it. */
  readonly counting: WeakMap<object, ReadonlyArray<Frame>>
}

/**
 * A process may hold several copies of Seawall: for promises and for each Effect, or as ES modules and CommonJS. They
 * share this, and so use each other's frames. The number must change with what they may ask of a `Frame`.
 */
const key: unique symbol = Symbol.for("seawall/frames/1")

export const sharedTracking = <Frame>(): Tracking<Frame> =>
  ((globalThis as { [key]?: Tracking<Frame> })[key] ??= {
    storage: undefined,
    onBegin: [],
    sawStrayWrite: false,
    counting: new WeakMap()
  })
