import * as Library from "effect"
import { major } from "../effect4/major.ts"

const { Effect, Fiber } = Library

/** Counts the fibers that were started, from now on and under `watch`, and have not ended. */
export const fiberCensus = () => {
  if (major === 3) {
    const before = Fiber.unsafeRoots(undefined).length
    return { watch: (effect: any) => effect, left: () => Fiber.unsafeRoots(undefined).length - before }
  }
  const going = new Set()
  const supervisor = { onStart: going.add.bind(going), onEnd: going.delete.bind(going), onBlock() {}, onUnblock() {} }
  return { watch: (effect: any) => (Effect as any).withSupervisor(effect, supervisor), left: () => going.size }
}
