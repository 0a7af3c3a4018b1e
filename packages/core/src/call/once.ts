/**
 * Gives a function that calls `task` and then forgets it.
 *
 * Effect 3 keeps what it is given for an `async` or a mask in closures that V8 puts in its old generation, so a finished
 * request would stay alive until a full collection. V8 would then take all of a request's objects for long-lived, for
 * as long as the process runs, which adds half again to what a request costs.
 */
export const once =
  <In, Out>(task: ((input: In) => Out) | undefined) =>
  (input: In): Out => {
    const run = task!
    task = undefined
    return run(input)
  }
