import { Console, Effect, Fiber } from "effect"
import { storm } from "./storm.ts"
import { paint, tour } from "./tour.ts"

const heading = (text: string): Effect.Effect<void> => Console.log(`\n${paint(["bold", "underline"], text)}\n`)

const demo = Effect.gen(function* () {
  // Both parts mostly wait, so the second runs while the first is shown.
  const storming = yield* Effect.fork(storm)
  yield* heading("1. One call at a time, against a loopback API that misbehaves")
  yield* tour
  yield* heading("2. A crowd of calls, in a retry storm")
  yield* Console.log(yield* Fiber.join(storming))
})

await Effect.runPromise(demo)
