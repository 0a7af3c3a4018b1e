import { type Fleet, validate } from "@seawall/core/adapter"

/** A `Store` holds the fleet's service under this key. */
export const FleetKey: unique symbol = Symbol.for("seawall/async/Fleet")

export const readStore = validate.guarded(
  'a store from "seawall/async/redis"',
  (value): value is { readonly [FleetKey]: (typeof Fleet)["Service"] } => FleetKey in Object(value)
)
