import { openRedis } from "@seawall/fleet/redis/store"
import { fleetOn } from "@seawall/fleet/service"
import { FleetKey } from "./store.ts"
import type { Duration } from "./types/duration.ts"
import type { Store } from "./types/options.ts"

export type { Store }

type Options = (
  | {
      /** `redis://`, `rediss://` or the path of a socket. */
      readonly url: string
      readonly client?: undefined
    }
  | {
      /** Your own ioredis `Redis` or `Cluster`. It is left as it is, and the store connects with its options. */
      readonly client: { readonly isCluster: boolean }
      readonly url?: undefined
    }
) & {
  /** Starts every key and channel, and keeps fleets apart on one Redis. Default "seawall". */
  readonly prefix?: string | undefined
  /** Redis counts as down when a reply takes longer. Default 45 milliseconds. Under a rate limit it is a second at least. */
  readonly timeout?: Duration | undefined
}

/**
 * Policies of one `name` that are given this as their `store` share their circuit, pauses and rate limits, in any
 * number of processes. While Redis is down they go on with their own state.
 */
export const createRedisStore = (options: Options): Store => {
  const redis = openRedis(options)
  const store = { [FleetKey]: fleetOn(redis), close: async () => redis.close() }
  return store
}
