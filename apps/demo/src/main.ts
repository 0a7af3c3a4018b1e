import * as Console from "effect/Console"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import { brokenRoute } from "./brokenRoute.ts"
import { storm } from "./storm.ts"
import { paint, tour } from "./tour.ts"

const heading = (text: string): Effect.Effect<void> => Console.log(`\n${paint(["bold", "underline"], text)}\n`)

const demo = Effect.gen(function* () {
  // All parts mostly wait, so the later ones run while the first is shown.
  const storming = yield* Effect.fork(storm)
  const breaking = yield* Effect.fork(brokenRoute)
  yield* heading("1. One call at a time, against a loopback API that misbehaves")
  yield* tour
  yield* heading("2. A crowd of calls, in a retry storm")
  yield* Console.log(yield* Fiber.join(storming))
  yield* heading("3. One broken route beside a healthy one")
  yield* Console.log(yield* Fiber.join(breaking))
})

await Effect.runPromise(demo)
