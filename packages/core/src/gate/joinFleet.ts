import { serviceClass } from "#compat/context"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Scope } from "effect/Scope"
import type { Gates } from "./gates.ts"

/** What a store's layer provides. A policy looks for it when it is made. */
export class Fleet extends serviceClass("seawall/Fleet")<
  Fleet,
  { readonly join: (gates: Gates) => Effect.Effect<void, never, Scope> }
>() {}

export const joinFleet = (gates: Gates): Effect.Effect<void, never, Scope> =>
  Effect.flatMap(Effect.serviceOption(Fleet), (fleet) => (Option.isSome(fleet) ? fleet.value.join(gates) : Effect.void))
