import { type Attempt, Diagnosed, type Started } from "@seawall/core/adapter"
import { type HttpCall, legOf } from "../client/HttpCall.ts"
import type { Reply } from "../client/inspect.ts"
import { merged } from "../client/merged.ts"
import { ownHeaders } from "../client/ownHeaders.ts"
import { type Fetch, follow, noRedirectsYet } from "../client/redirects.ts"
import { closeWhenDropped, type ResponseBody } from "../client/ResponseBody.ts"
import { ignore } from "../client/sources.ts"
import { type FixedRequest, withoutSecrets } from "./request.ts"
import { receive, type Tie } from "./response.ts"
import type { SdkCall } from "./sdks.ts"
import { onAbort } from "./signals.ts"

/** An error that is not the transport's, on its way to the caller untouched. */
export class Thrown {
  readonly error: unknown

  constructor(error: unknown, call: HttpCall<Response>) {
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
const watch = (signal: AbortSignal, controller: AbortController, body: ResponseBody, input: unknown): (() => void) => {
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

/** What all the attempts of one call have in common. */
export interface FetchCall extends SdkCall {
  readonly fetch: Fetch
  readonly request: FixedRequest
  readonly signal: AbortSignal | undefined
}

/** One attempt with `fetch`. It starts when it is made. */
export class FetchAttempt implements Started<Response> {
  readonly result: Promise<Response>
  private readonly shared: FetchCall
  private readonly controller = new AbortController()
  private readonly redirects = noRedirectsYet()
  private aborted = false

  constructor(shared: FetchCall, attempt: Attempt) {
    this.shared = shared
    this.result = this.exchange(attempt)
  }

  abort(): void {
    this.aborted = true
    this.controller.abort(this.shared.signal?.reason)
  }

  private async exchange(attempt: Attempt): Promise<Response> {
    const { call } = this.shared
    call.begin(attempt)
    let response: Response
    try {
      response = await this.send(attempt)
    } catch (error) {
      throw this.aborted ? error : (call.classify(error, this.redirects) ?? new Thrown(error, call))
    }
    // An injected fetch may not obey the signal.
    if (this.aborted) response.body?.cancel().catch(ignore)
    this.stopIfAborted()
    const reply = this.replyOf(response)
    const looking = call.look(reply, attempt)
    const sight = looking && (await looking)
    this.stopIfAborted()
    const verdict = call.judge(reply, sight, attempt)
    if (verdict instanceof Diagnosed) throw verdict
    return verdict
  }

  /** The call has gone on without this attempt, which must change nothing more in it. */
  private stopIfAborted(): void {
    if (this.aborted) throw this.controller.signal.reason
  }

  private send(attempt: Attempt): Promise<Response> {
    const { controller, redirects } = this
    const { call, fetch, request } = this.shared
    const leg = legOf(attempt)
    const { body, headers: given, replay, url } = leg?.request ?? request
    const input = leg?.request.address ?? request.input
    const fields: Record<string, string> = merged(given, call.addedHeaders(attempt) ?? {})
    for (const name of ownHeaders) if (name in fields) delete fields[name]
    // An injected fetch may count on the form that the caller uses.
    const headers = request.init.headers instanceof Headers ? new Headers(fields) : fields
    const init = merged(request.init, { headers, signal: controller.signal })
    if (replay !== undefined) init.body = replay.open()
    else if (body !== request.body) init.body = body as string
    return follow(fetch, { input, url, init, replay, confined: leg?.site.headers, call }, redirects)
  }

  private replyOf(response: Response): Reply<Response> {
    const { controller, redirects } = this
    const { call, request, signal } = this.shared
    const { body, present } = receive(response, call.idleLimit, tieTo(signal, controller, request.input))
    return call.received({
      status: response.status,
      header: (name) => response.headers.get(name) ?? undefined,
      body,
      redirects,
      present: (marks) => present(marks, redirects.count > 0 ? { redirected: true } : undefined)
    })
  }
}
