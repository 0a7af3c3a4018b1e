// What people write when they have no library. Each has the world's attempt timeout, and at most five attempts.
import { doublingUpTo, type Guard, loop, plainBackoff } from "@seawall/testing/simulator/baselines"
import type { Client, Link } from "@seawall/testing/simulator/Client"

/** Pays for a hundred retries, and earns one back with every five successes. */
const retryBudget = (): Guard => {
  const [most, price] = [500, 5]
  let tokens = most
  return {
    hear: (succeeded) => {
      if (succeeded) tokens = Math.min(tokens + 1, most)
    },
    mayRetry: () => {
      if (tokens < price) return false
      tokens -= price
      return true
    }
  }
}

/** After five failures in a row it lets one request through every ten seconds, until one succeeds. */
const breaker = (timers: Link["timers"]): Guard => {
  const [threshold, openFor] = [5, 10_000]
  let failures = 0
  let nextProbe = 0
  return {
    hear: (succeeded) => {
      failures = succeeded ? 0 : failures + 1
      if (failures === threshold) nextProbe = timers.now() + openFor
    },
    maySend: () => {
      if (failures < threshold) return true
      if (timers.now() < nextProbe) return false
      nextProbe = timers.now() + openFor
      return true
    }
  }
}

/** Such loops know of no deadline. */
const withoutDeadline =
  (client: Client): Client =>
  (link) =>
    client({ ...link, setup: { ...link.setup, policy: { ...link.setup.policy, deadline: undefined } } })

export const rivals = {
  "no retry": withoutDeadline(
    loop(
      () => 0,
      () => ({ mayRetry: () => false })
    )
  ),
  backoff: withoutDeadline(plainBackoff),
  budget: withoutDeadline(
    loop((retry, response, chance) => Math.max(100 * 2 ** retry * chance(), response?.retryAfter ?? 0), retryBudget)
  ),
  breaker: withoutDeadline(loop(doublingUpTo(60_000), breaker))
} satisfies Record<string, Client>
