/** Lets the policies of one name, in any number of processes, share their circuit, pauses and rate limits. */
import type { DurationInput } from "#compat/duration"
import { scopedLayer } from "#compat/layer"
import { Fleet } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Redacted } from "effect/Redacted"
import type { Cluster, Redis } from "ioredis"
import { openRedis } from "./redis/store.ts"
import { fleetOn } from "./service.ts"

export type Options = (
  | {
      /** `redis://`, `rediss://` or the path of a socket. The layer opens and closes its own connections. */
      readonly url: string | Redacted
      readonly client?: undefined
    }
  | {
      /** Your own ioredis client. It is left as it is, and the layer connects with its options. */
      readonly client: Redis | Cluster
      readonly url?: undefined
    }
) & {
  /** Starts every key and channel, and keeps fleets apart on one Redis. Default "seawall". */
  readonly prefix?: string | undefined
  /** Redis counts as down when a reply takes longer. Default 45 milliseconds. Under a rate limit it is a second at least. */
  readonly timeout?: DurationInput | undefined
}

/**
 * Provide it to the layer or effect that makes the policy. It does not fail when Redis is down: policies go on with
 * their own state, and join when they can. An option that is unknown or makes no sense is a defect.
 *
 * @example
 * Nova.layer().pipe(Layer.provide(RedisStore.layer({ url: "redis://cache.internal:6379" })))
 */
export const layer = (options: Options): Layer.Layer<never> =>
  scopedLayer(
    Fleet,
    Effect.acquireRelease(
      Effect.sync(() => openRedis(options)),
      (store) => Effect.sync(() => store.close())
    ).pipe(Effect.map(fleetOn))
  )
