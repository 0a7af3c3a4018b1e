import { Congestion, type Sent } from "../src/control/Congestion.ts"

/** An attempt that is numbered in order of its start. */
export const sentAt = (startedAt: number, fields: Partial<Sent> = {}): Sent => ({
  number: 10_000 + startedAt,
  startedAt,
  timeout: Infinity,
  concurrency: 1,
  waited: false,
  ...fields
})

/** A dependency that usually takes 100 ms, with 20 attempts in flight. */
export const usual = () => {
  const congestion = new Congestion()
  for (let i = 0; i < 1000; i++) congestion.succeeded(sentAt(i - 2000), i - 1900, 20, false)
  return congestion
}
