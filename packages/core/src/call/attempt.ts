import type { Allowance, Cost } from "@seawall/kernel/classify/Diagnosis"
import type { Destination } from "../gate/destination.ts"
import type { Pass } from "../gate/pass.ts"
import type { Attempt } from "./contract.ts"
import type { Frame } from "./frame.ts"
import type { TimeLimit } from "./timeLimit.ts"
import { keepVigil } from "./workerd.ts"

/** One attempt, from its admission. It does not refer to its call, which an open stream would then keep in memory. */
export class CallAttempt implements Attempt {
  readonly number: number
  readonly pass: Pass
  readonly frame: Frame
  readonly limit: TimeLimit
  /** The generation of the credential that it was sent with. */
  readonly credential: number
  /** The end of its work, if that was cut and may still be going on. */
  straggler: Promise<unknown> | undefined = undefined
  /** Who gives its place at the gate back: the call when the attempt ends, or an adapter when a body does. */
  private keeper: "call" | "both" | "adapter" = "call"

  constructor(number: number, pass: Pass, frame: Frame, limit: TimeLimit, credential: number) {
    this.number = number
    this.pass = pass
    this.frame = frame
    this.limit = limit
    this.credential = credential
  }

  get deadline(): number {
    return this.frame.deadline
  }

  get outer(): Frame | undefined {
    return this.frame.parent
  }

  get destination(): Destination | undefined {
    return this.pass.destination
  }

  get until(): number {
    return this.limit.until
  }

  progress(): void {
    this.limit.restart()
  }

  report(allowances: ReadonlyArray<Allowance>): void {
    this.pass.gate.report(this.pass, this.frame.timers.now(), allowances)
  }

  hold(): (used?: Cost) => void {
    const { frame, pass } = this
    this.keeper = "both"
    const letGo = (used?: Cost): void => {
      vigil?.cancel()
      const now = frame.timers.now()
      if (used !== undefined) pass.gate.charge(pass, now, used)
      if (this.keeper === "adapter") pass.gate.leave(pass, now)
      this.keeper = "call"
    }
    const vigil = keepVigil?.(letGo)
    return letGo
  }

  /** After a success, gives the place back, unless an adapter still holds it. */
  release(now: number): void {
    const { pass } = this
    if (this.keeper === "call") return pass.gate.leave(pass, now)
    this.keeper = "adapter"
    pass.gate.reconsider(pass, now)
    pass.forgetCall()
  }
}
