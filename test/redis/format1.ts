import type { Redis } from "ioredis"
// Every release must read this. Add a fixture for a new format; never regenerate this one.
import fixture from "./fixtures/format-1.json" with { type: "json" }

export { fixture }

/** The limits under which the fixture was written. Their uses count for a century. */
const per = "36500 days"
export const rateLimit = [
  { limit: 5, per },
  { limit: 2, per, perUser: true },
  { limit: 100, per, unit: "tokens" }
] as const

export const loadKeys = async (redis: Redis) => {
  await redis.flushall()
  // Notes and members last for seconds, so their times are moved to the present.
  const shift = Date.now() - fixture.at
  for (const [key, value] of Object.entries(fixture.strings)) await redis.set(key, Buffer.from(value, "base64"))
  for (const [key, notes] of Object.entries(fixture.hashes)) {
    for (const [id, note] of Object.entries(notes)) {
      await redis.hset(
        key,
        id,
        note.replace(/ \d+/, (at) => ` ${Number(at) + shift}`)
      )
    }
  }
  for (const [key, scores] of Object.entries(fixture.sortedSets)) {
    for (const [id, time] of Object.entries(scores)) await redis.zadd(key, time + shift + 60_000, id)
  }
}
