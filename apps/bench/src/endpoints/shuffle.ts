// Shuffling plus a cooldown, after the defaults of LiteLLM's router: https://docs.litellm.ai/docs/router/learn/reliability
import type { Timers } from "@seawall/core/adapter"
import { addressOf, type Send } from "./provider.ts"

const cooldown = 5000
const timeout = 600_000
const leastSample = 5

/** An endpoint cools down after a 429, or when over half of this minute's requests have failed. */
export const shuffle = (
  count: number,
  retries: number,
  send: Send,
  timers: Timers,
  random: () => number
): (() => Promise<boolean>) => {
  const endpoints = Array.from({ length: count }, (_, index) => ({ index, until: 0, minute: 0, sent: 0, failed: 0 }))
  const healthy = (): typeof endpoints => endpoints.filter(({ until }) => until <= timers.now())

  const attempt = async (endpoint: (typeof endpoints)[number]): Promise<boolean> => {
    const controller = new AbortController()
    const timer = timers.at(timers.now() + timeout, () => controller.abort())
    const response = await send(addressOf(endpoint.index), { signal: controller.signal }).catch(() => undefined)
    timer.cancel()
    const minute = Math.floor(timers.now() / 60_000)
    if (minute !== endpoint.minute) Object.assign(endpoint, { minute, sent: 0, failed: 0 })
    endpoint.sent++
    if (response?.ok) return true
    const isFailing = ++endpoint.failed > endpoint.sent / 2 && endpoint.sent >= leastSample
    if (count > 1 && (response?.status === 429 || isFailing)) {
      endpoint.until = timers.now() + (1000 * Number(response?.headers.get("retry-after") ?? 0) || cooldown)
    }
    return false
  }

  return async () => {
    for (let tried = 0; ; tried++) {
      const choices = healthy()
      if (choices.length > 0 && (await attempt(choices[Math.floor(random() * choices.length)]!))) return true
      if (tried === retries) return false
      if (count > 1 && healthy().length > 0) continue
      const wait = Math.min(500 * 2 ** tried, 8000) + 750 * random()
      await new Promise<void>((resolve) => timers.at(timers.now() + wait, resolve))
    }
  }
}
