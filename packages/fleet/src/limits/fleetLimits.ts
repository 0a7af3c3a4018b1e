import type { Member } from "../member.ts"
import { Knowledge } from "./knowledge.ts"
import type { Configured, Line } from "./line.ts"
import { LimitLogs } from "./logs.ts"
import { SharedLimits } from "./sharedLimits.ts"
import type { Turns } from "./turns.ts"

/** One policy's shared limits, over all its gates. */
export class FleetLimits {
  readonly member: Member
  readonly knowledge: Knowledge
  readonly byGate = new Map<string, Turns>()
  private readonly policy: { readonly settings: Configured }
  private knownLogs: LimitLogs | undefined = undefined

  constructor(member: Member, policy: { readonly settings: Configured }) {
    this.member = member
    this.knowledge = new Knowledge(member)
    this.policy = policy
  }

  get logs(): LimitLogs {
    const { settings } = this.policy
    return this.knownLogs?.settings === settings
      ? this.knownLogs
      : (this.knownLogs = new LimitLogs(settings, this.member.store))
  }

  at(line: Line): SharedLimits {
    return new SharedLimits(this, line)
  }

  turnFreed(gateId: string, log: string): void {
    this.byGate.get(gateId)?.turnFreed(LimitLogs.ownerOf(log))
  }

  flush(): void {
    for (const turns of this.byGate.values()) turns.flush()
  }
}
