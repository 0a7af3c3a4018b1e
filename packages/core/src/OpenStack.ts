/**
 * State checks for OpenStack. Each takes an effect that reads the resource as its API gives it, with or without the
 * envelope, and fits a call's `state` option and `Resource.until`.
 */
import { type Codec, decodeUnknown, named, type SchemaError } from "#compat/schema"
import { loadBalancerState, serverState, volumeState } from "@seawall/kernel/classify/openStackStates"
import * as Effect from "effect/Effect"

import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import type { ResourceState } from "./Options.ts"

type Check = <E, R>(read: Effect.Effect<unknown, E, R>) => Effect.Effect<ResourceState, E | SchemaError, R>

const check =
  <A>(name: string, envelope: string, fields: Codec<A>, judge: (resource: A) => ResourceState): Check =>
  (read) =>
    read.pipe(
      Effect.map((body) => (Predicate.hasProperty(body, envelope) ? body[envelope] : body)),
      Effect.flatMap(decodeUnknown(named(fields, name))),
      Effect.map(judge)
    )

const taskState = "OS-EXT-STS:task_state"

/** A Nova server, by its `status` and its task state. */
export const server: Check = check(
  "an OpenStack server",
  "server",
  Schema.Struct({ status: Schema.String, [taskState]: Schema.optional(Schema.NullOr(Schema.String)) }),
  (found) => serverState(found.status, found[taskState])
)

/** A Cinder volume, by its `status`. */
export const volume: Check = check(
  "an OpenStack volume",
  "volume",
  Schema.Struct({ status: Schema.String }),
  ({ status }) => volumeState(status)
)

/** An Octavia load balancer, by its `provisioning_status`. */
export const loadBalancer: Check = check(
  "an OpenStack load balancer",
  "loadbalancer",
  Schema.Struct({ provisioning_status: Schema.String }),
  (found) => loadBalancerState(found.provisioning_status)
)
