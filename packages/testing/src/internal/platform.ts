import { type Http, loadHttp } from "#compat/lazyHttp"
import * as Effect from "effect/Effect"
import { holdTime } from "./drive.ts"

/** On Effect 3 the HTTP client is an optional peer, so it is loaded only by the layers that need it. */
export const platform: Effect.Effect<Http> = holdTime(Effect.promise(loadHttp))
