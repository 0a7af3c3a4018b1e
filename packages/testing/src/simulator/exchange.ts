// What passes between a client and the dependency.
import type { Allowance } from "@seawall/kernel/classify/Diagnosis"

export interface SimulatedCall {
  /** From 0, in order of starting. */
  readonly id: number
  /** The place of its flow in the scenario's traffic. */
  readonly flow: number
  readonly route: string | undefined
  readonly account: string | undefined
  readonly tokens: number | undefined
  /** The dependency fails this call however often it is sent. */
  readonly poisoned: boolean
}

export interface Response {
  readonly status: number
  /** Milliseconds, in whole seconds. */
  readonly retryAfter?: number | undefined
  readonly allowances?: ReadonlyArray<Allowance> | undefined
}

export type Respond = (response: Response) => void

/** Says that nobody waits for the response any more. It may still come, and must then be ignored. */
export type HangUp = (() => void) | void

/** `Retry-After` counts whole seconds, so a wait is rounded up. */
export const asHint = (wait: number | undefined): number | undefined =>
  wait ? Math.ceil(wait / 1000) * 1000 : undefined

/** For clients that speak HTTP. Allowances are left out. */
export const headersOf = ({ retryAfter }: Response): Record<string, string> =>
  retryAfter === undefined ? {} : { "retry-after": String(retryAfter / 1000) }
