import * as Effect from "effect/Effect"
import { expect, it } from "vitest"

it("runs this project on Effect 4, with its compat modules", async () => {
  const compat = await import("#compat/effect")
  expect(compat.catchError).toBe(Effect.catch)
})
