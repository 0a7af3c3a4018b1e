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

/** What all the attempts of one call have in common. */
export interface Errand {
  readonly fetch: Fetch
  readonly call: Call<Response>
  readonly request: Snapshot
  readonly signal: AbortSignal | undefined
}

/** One attempt with `fetch`. It starts when it is made. */
export class Flight {
  readonly reply: Promise<Reply<Response>>
  private readonly errand: Errand
  private readonly controller = new AbortController()
  private readonly trail = newTrail(false)
  private interrupted = false

  constructor(errand: Errand, attempt: Attempt) {
    this.errand = errand
    this.reply = this.exchange(attempt)
  }

  /** Waits for the reply. Interrupting it aborts the request. */
  get effect(): Effect.Effect<Reply<Response>, Diagnosed | Thrown> {
    const { call, signal } = this.errand
    return Effect.async((resume) => {
      this.reply.then(
        (reply) => resume(Effect.succeed(reply)),
        (error: unknown) => resume(Effect.failSync(() => call.diagnose(error, this.trail) ?? new Thrown(error, call)))
      )
      return Effect.sync(() => this.abort(signal?.reason))
    })
  }

  abort(reason: unknown): void {
    this.interrupted = true
    this.controller.abort(reason)
  }

  private async exchange(attempt: Attempt): Promise<Reply<Response>> {
    const { controller, trail } = this
    const { call, fetch, request, signal } = this.errand
    const { input, replay, url } = request
    const headers = headersOf(request.init.headers, call.addedHeaders(attempt))
    const init = merged(request.init, { headers, signal: controller.signal })
    if (replay !== undefined) init.body = replay.open()
    const response = await follow(fetch, { input, url, init, replay, credentials: call.credentials }, trail)
    // An injected fetch may not obey the signal.
    if (this.interrupted) response.body?.cancel().catch(ignore)
    const { body, present } = receive(response, call.idleLimit, tieTo(signal, controller, input))
    return call.received({
      status: response.status,
      header: (name) => response.headers.get(name) ?? undefined,
      body,
      trail,
      present: (marks) => present(marks, trail.redirects > 0 ? { redirected: true } : undefined)
    })
  }
}
