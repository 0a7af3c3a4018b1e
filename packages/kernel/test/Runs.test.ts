import { expect, it } from "vitest"
import { Runs } from "../src/control/Runs.ts"

const lookRandom = (lengths: Array<number>, atCutRate = true) => {
  const runs = new Runs()
  for (const length of lengths) runs.note(length, atCutRate)
  return runs.lookRandom
}

it("refusals look random once three have come at a rate that was already cut", () =>
  expect([lookRandom([90, 30]), lookRandom([90, 30, 200]), lookRandom([90, 30, 200], false)]).toEqual([
    false,
    true,
    false
  ]))

it("they look like a limit if the runs are short, or have become far shorter", () =>
  expect([lookRandom([9, 5, 8, 12]), lookRandom([2000, ...Array<number>(10).fill(30)])]).toEqual([false, false]))
