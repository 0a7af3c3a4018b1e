import type { Attempt, Diagnosed } from "@seawall/core/internal/contract"
import * as Effect from "effect/Effect"
import type { Call } from "../client/Call.ts"
import { closeWhenDropped, ignore } from "../client/Incoming.ts"
import type { Reply } from "../client/inspect.ts"
import { merged } from "../client/merged.ts"
import { type Fetch, follow, newTrail } from "../client/redirects.ts"
import { type Snapshot, withoutSecrets } from "./request.ts"
import { receive, type Tie } from "./response.ts"
import { onAbort } from "./signals.ts"

/** An error that is not the transport's, on its way to the caller untouched. */
export class Thrown {
  readonly error: unknown

  constructor(error: unknown, call: Call<Response>) {
    this.error = withoutSecrets(error, call.secrets())
  }
}

/** `input` is held because a Request's signal follows its parent only while the Request lives. */
const tieTo =
  (signal: AbortSignal | undefined, controller: AbortController, input: unknown): Tie =>
  (owner, body) => {
    if (body.touched || signal !== undefined) closeWhenDropped(owner, body)
    if (signal === undefined || body.ended) return
    body.onEnd(watch(signal, controller, body, input))
  }

// Apart from `tieTo`, so that nothing the signal refers to can reach the response.
const watch = (
  signal: AbortSignal,
  controller: AbortController,
  body: Parameters<Tie>[1],
  input: unknown
): (() => void) => {
  const abort = Object.assign(
    () => {
      body.abort(signal.reason)
      controller.abort(signal.reason)
    },
    { input }
  )
  if (!signal.aborted) return onAbort(signal, abort)
  abort()
  return ignore
}

const headersOf = (own: Headers, added: Readonly<Record<string, string>> | undefined): Headers => {
  const headers = new Headers(own)
  for (const name in added) headers.set(name, added[name]!)
  return headers
}

/** Makes one attempt with `fetch`. */
export const send = (
  fetch: Fetch,
  call: Call<Response>,
  request: Snapshot,
  signal: AbortSignal | undefined,
  attempt: Attempt
): Effect.Effect<Reply<Response>, Diagnosed | Thrown> =>
  Effect.async((resume) => {
    const { input, replay, url } = request
    const controller = new AbortController()
    const trail = newTrail(false)
    let interrupted = false

    const exchange = async (): Promise<Reply<Response> | undefined> => {
      const headers = headersOf(request.init.headers, call.addedHeaders(attempt))
      const init = merged(request.init, { headers, signal: controller.signal })
      if (replay !== undefined) init.body = replay.open()
      const response = await follow(fetch, { input, url, init, replay, credentials: call.credentials }, trail)
      if (interrupted) return void response.body?.cancel().catch(ignore)
      const received = receive(response, call.idleLimit, tieTo(signal, controller, input))
      return call.received({
        status: response.status,
        header: (name) => response.headers.get(name) ?? undefined,
        body: received.body,
        trail,
        present: (marks) => received.present(marks, trail.redirects > 0 ? { redirected: true } : undefined)
      })
    }
    exchange().then(
      (reply) => reply && resume(Effect.succeed(reply)),
      (error: unknown) => interrupted || resume(Effect.fail(call.diagnose(error, trail) ?? new Thrown(error, call)))
    )
    return Effect.sync(() => {
      interrupted = true
      controller.abort(signal?.reason)
    })
  })
