import { expect, it } from "vitest"
import { Budget } from "../src/Budget.ts"

const settings = { reserve: 4, ratio: 0.25 }

const charged = (times: number, budget = new Budget()) => {
  for (let count = 0; count < times; count++) budget.charge()
  return budget
}

it.each([
  [false, 0.25],
  [true, 1.25]
])("a success earns its ratio, and the retry itself if it was one: %s", (retried, left) => {
  const budget = charged(4)
  budget.earn(settings, retried, 0)
  expect(budget.left(settings)).toBe(left)
})

it("attempts that a failure has overtaken count as successes", () =>
  expect([3, 4].map((overtaken) => charged(4).grant(settings, overtaken))).toEqual([false, true]))

it("savings exceed the reserve by what is in flight, and do not fall with it", () => {
  const budget = new Budget()
  for (let count = 0; count < 100; count++) budget.earn(settings, false, 2)
  budget.earn(settings, false, 0)
  expect([budget.left(settings), charged(5, budget).left(settings)]).toEqual([4, 1])
})

it("a refill forgives retries, charged or not", () => {
  const budget = charged(2)
  while (budget.grant(settings, 0));
  expect(budget.left(settings)).toBe(0)
  budget.refill()
  expect(budget.left(settings)).toBe(4)
})
