import type { Request } from "./attempts.ts"
import { type ControlSettings, Scope } from "./Scope.ts"
import { everything, matches, type Pattern, precision } from "./traits.ts"

/** Past this many, further troubles share the scope that they began in. */
const mostScopes = 256

/** Shares a dependency's calls out among scopes. It starts with one, and adds one when only some calls fail. */
export class Scopes {
  /** The most precise first. The last matches every call. */
  all: ReadonlyArray<Scope>
  private settings: ControlSettings
  private readonly random: () => number

  constructor(settings: ControlSettings, random: () => number) {
    this.settings = settings
    this.random = random
    this.all = [new Scope(everything, settings, random)]
  }

  get general(): Scope {
    return this.all[this.all.length - 1]!
  }

  /** Whether there is one scope, and it holds nothing back. */
  get isCalm(): boolean {
    return this.all.length === 1 && !this.all[0]!.restrains
  }

  of(call: { readonly traits: Pattern }): Scope {
    return this.all.length === 1 ? this.all[0]! : this.all.find(({ pattern }) => matches(pattern, call.traits))!
  }

  configure(settings: ControlSettings): void {
    this.settings = settings
    for (const scope of this.all) scope.configure(settings)
  }

  /** After trouble with `request`, gives calls like it a scope of their own if the others are doing better. */
  separate(scope: Scope, request: Request, now: number): void {
    if (this.all.length >= mostScopes || this.of(request) !== scope) return
    const found = scope.evidence?.split(scope.pace.rate !== Infinity)
    if (found === undefined) return
    const other = new Scope(scope.pattern, this.settings, this.random, scope.latency.usual)
    other.troubledAt = now
    other.evidence = scope.evidence
    // The existing circuit, window and pace stay with the side that has most of the failures.
    const [narrow, rest] = found.evidence.failures > scope.evidence!.failures ? [scope, other] : [other, scope]
    narrow.pattern = found.pattern
    narrow.covered = [found.pattern]
    narrow.evidence = found.evidence
    rest.covered = rest.evidence!.patterns
    this.all = [...this.all, other].sort((one, next) => precision(next.pattern) - precision(one.pattern))
  }

  /** Drops the scopes whose trouble is long over. */
  tidy(now: number): void {
    const { all, general } = this
    const isOver = (scope: Scope): boolean => scope !== general && scope.isOver(now)
    if (all.length > 1 && all.some(isOver)) this.all = all.filter((scope) => !isOver(scope))
  }

  reset(): void {
    this.all = [this.general]
    this.general.reset()
  }
}
