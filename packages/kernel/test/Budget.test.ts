import { expect, it } from "vitest"
import { Budget } from "../src/control/Budget.ts"

const settings = { reserve: 4, ratio: 0.25 }

const charged = (times: number, budget = new Budget()) => {
  for (let count = 0; count < times; count++) budget.charge()
  return budget
}

/** Spends the budget on retries that fail, and counts them. */
const spend = (budget: Budget) => {
  let retries = 0
  for (; budget.grant(settings, 0, 1); retries++) budget.charge()
  return retries
}

it.each([
  [3, false, 0],
  [4, false, 1],
  [1, true, 2],
  [2, true, 4]
])("%d successes earn their ratio, and two retries if it was one: %s", (successes, retried, earned) => {
  const budget = charged(4)
  for (let count = 0; count < successes; count++) budget.earn(settings, retried, 1)
  expect(spend(budget)).toBe(earned)
})

it("attempts that a failure has overtaken count as successes", () =>
  expect([3, 4].map((overtaken) => charged(4).grant(settings, overtaken, 1))).toEqual([false, true]))

it("savings exceed the reserve by what is in flight, and do not fall with it", () => {
  const budget = new Budget()
  for (let count = 0; count < 100; count++) budget.earn(settings, false, 2)
  budget.earn(settings, false, 0)
  expect(spend(budget)).toBe(4 + 2)
})

it("a refill forgives retries, charged or not", () => {
  const budget = charged(2)
  while (budget.grant(settings, 0, 1));
  expect(spend(budget)).toBe(0)
  budget.refill()
  expect(spend(budget)).toBe(4)
})

it("keeps half of the reserve for first retries", () => {
  expect([1, 2].map((attempts) => charged(2).grant(settings, 0, attempts))).toEqual([true, false])
})
