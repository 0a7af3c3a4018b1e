import { hasErrors } from "#compat/cause"
import { type PolicyError, type SeawallError, TimeoutError } from "@seawall/core/Errors"
import { type Abortable, type Attempt, Diagnosed, type Plan, spoken, type Timers } from "@seawall/core/adapter"
import { classifyError } from "@seawall/kernel/classify/classifyError"
import { type Allowance, type Cost, type Diagnosis, finishedHeader } from "@seawall/kernel/classify/Diagnosis"
import { headerHint } from "@seawall/kernel/classify/hints"
import { isMcpChannel } from "@seawall/kernel/classify/mcp"
import { readUsage } from "@seawall/kernel/classify/models/usage"
import { readAllowances } from "@seawall/kernel/classify/readAllowances"
import { safeCause, safeUrl, secretsOf } from "@seawall/kernel/redact"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Client } from "./Client.ts"
import { deadlineHeaders } from "./deadline.ts"
import { type Leg, sessionHeader } from "./endpoints/Leg.ts"
import { endpointHeader } from "./endpoints/Roster.ts"
import type { EventReader } from "./events.ts"
import { lookAt, type Reply, type Sight } from "./inspect.ts"
import { adviceOnOrigin, type Login } from "./Login.ts"
import { marksOf } from "./marks.ts"
import type { RequestOptions } from "./options.ts"
import type { Outgoing } from "./Outgoing.ts"
import type { Redirects } from "./redirects.ts"
import type { IdleLimit, ResponseBody } from "./ResponseBody.ts"
import { type Terms, termsOf } from "./terms.ts"

const discarded = new Error("The rest of this body was dropped, to free its connection for a retry.")

const uncountedWarning =
  "a limit on tokens cannot count a request whose body is a stream or a form. Give such a request a `cost`."

/** These say nothing of an earlier attempt, unless the response is itself the cause of the doubt. */
const mayBeUnfinished: ReadonlySet<number> = new Set([408, 429, 499])

const idleLimitOf = (timers: Timers, timeout: number, request: Plan<unknown>["request"]): IdleLimit => ({
  timers,
  timeout,
  caller: undefined,
  stalled: () => new TimeoutError({ ...request?.(), detail: `its body sent nothing for ${spoken(timeout)}` })
})

/**
 * Keeps an attempt's place at the gate until its stream ends, and then settles the tokens that it used.
 * It is apart from `HttpCall`, so that the body does not refer to the response, which could then never be collected.
 */
const holdUntilEnd = (body: ResponseBody, release: (used?: Cost) => void, events: EventReader): void =>
  body.onEnd(() => release(events.cost))

/** The request as the endpoint that an attempt has chosen is to get it, if there are endpoints. */
export const legOf = ({ destination }: Attempt): Leg | undefined => destination as Leg | undefined

/** One request under a policy. It makes every decision that fetch and the HttpClient wrapper have in common. */
export class HttpCall<Response extends { readonly status: number }> {
  readonly terms: Terms<Response>
  readonly idleLimit: IdleLimit
  /** The last attempt's response, if it had one and failed. */
  last: Reply<Response> | undefined
  /** Whether the server has refused the credential. */
  wasUnauthorized = false
  private readonly client: Client
  private readonly request: Outgoing
  private readonly replies: Array<Reply<Response>> = []
  private readonly plan: Omit<Plan<Response>, "credential"> & { credential: Login | undefined }
  /** The credentials that attempts were given after the request was made. A server may quote one that is no longer current. */
  private readonly laterCredentials: Array<Readonly<Record<string, string>>> = []
  private presented: Map<Response, Reply<Response>> | undefined
  private usage: Cost | undefined
  /** The endpoint that the last attempt was sent to, or that the last reply came from. */
  private leg: Leg | undefined
  /** Whether the last response is a 401 from an origin that the login is not for. */
  private lacksLogin = false

  constructor(client: Client, request: Outgoing, options: RequestOptions<Response>) {
    this.client = client
    this.request = request
    this.terms = termsOf(client, request, options)
    this.idleLimit = idleLimitOf(client.engine.timers, this.terms.timeout, this.terms.plan.request)
    const { plan, settlesUsage } = this.terms
    const { replay } = request
    if ((options.attempts ?? client.engine.settings.attempts) === 1) replay?.keepNothing()
    this.plan = Object.assign(plan, {
      credential: client.login?.covers(request.url) ? client.login : undefined,
      usage: settlesUsage ? (): Cost => this.usage ?? {} : plan.usage,
      hedgesRetries: this.terms.getsSecondCopy,
      replayable: replay && (() => replay.replayable),
      onRetry: () => {
        replay?.pause()
        this.release(undefined)
      }
    })
  }

  get login(): Login | undefined {
    return this.client.login
  }

  /** The login's headers, if they are for this attempt. */
  credentials(attempt: Attempt): Readonly<Record<string, string>> | undefined {
    const leg = legOf(attempt)
    return !leg?.hasOwnCredential && this.login?.covers((leg?.request ?? this.request).url)
      ? this.login.headers
      : undefined
  }

  /** The headers that an attempt sends besides the caller's own. Any that depend on the attempt belong here. */
  addedHeaders(attempt: Attempt): Readonly<Record<string, string>> | undefined {
    const { keyHeaders } = this.terms
    const credentials = this.credentials(attempt)
    if (credentials !== undefined) this.keepSecret(credentials)
    const fixed = credentials && keyHeaders ? { ...credentials, ...keyHeaders } : (credentials ?? keyHeaders)
    if (!this.client.options.sendDeadlineTo?.includes((legOf(attempt)?.request ?? this.request).url?.origin ?? ""))
      return fixed
    const left = Math.min(this.terms.timeout, attempt.deadline - this.client.engine.timers.now())
    return { ...fixed, ...deadlineHeaders(left) }
  }

  /** Takes charge of a response. Unless it is handed to the caller, its connection is freed. */
  received(reply: Reply<Response>): Reply<Response> {
    this.replies.push(reply)
    return reply
  }

  keepSecret(credentials: Readonly<Record<string, string>>): void {
    if (!this.laterCredentials.includes(credentials)) this.laterCredentials.push(credentials)
  }

  /** Whether a header comes from the login or from an endpoint. Those are secret whatever they are called. */
  isCredential(header: string): boolean {
    const ofEndpoints = (this.terms.legs ?? []).map(({ site }) => site.headers)
    return [...this.laterCredentials, ...ofEndpoints].some((headers) => header in headers)
  }

  secrets(): ReadonlyArray<string> {
    const { address, body, headers } = this.request
    const credentials = [...this.laterCredentials, this.login?.headers ?? {}].flatMap((each) => Object.entries(each))
    return [
      ...(this.terms.legs ?? []).flatMap(({ site }) =>
        secretsOf({ url: site.base.href, headers: Object.entries(site.headers) })
      ),
      ...secretsOf({ url: address, headers: [...Object.entries(headers), ...credentials], body }),
      ...credentials.map(([, value]) => value)
    ]
  }

  /** Classifies an attempt that ended in `error`, if the transport or the server is to blame. */
  classify(error: unknown, redirects: Redirects): Diagnosed | undefined {
    if (this.request.replay?.failure !== undefined) return undefined
    const delivered = redirects.count > 0 || redirects.answered
    const secrets = this.secrets()
    const found: Diagnosis | undefined =
      classifyError(error, Date.now(), undefined, secrets) ??
      (delivered ? { tag: "NetworkError", retryable: false, mayHaveApplied: true } : undefined)
    if (found === undefined) return undefined
    const inDoubt = !redirects.watched && found.tag !== "UnusableEndpointError"
    return new Diagnosed(this.named(found, delivered || inDoubt), safeCause(error, secrets))
  }

  /** Makes the attempts. Each is to call `begin`, `look` and `judge`, and whoever runs them is to call `end`. */
  attempts<E = never, R = never>(
    work: Abortable<Response> | ((attempt: Attempt) => Effect.Effect<Response, E | Diagnosed, R>)
  ): Effect.Effect<Response, Exclude<E, Diagnosed> | PolicyError, R> {
    const attempts = this.client.engine.execute(this.plan, work, this.terms.overrides)
    if (this.terms.uncounted) return this.withAdvice(Effect.andThen(this.client.warnOnce(uncountedWarning), attempts))
    return this.withAdvice(attempts)
  }

  /** All of that, for attempts that are effects. */
  run<E, R>(
    send: (attempt: Attempt) => Effect.Effect<Reply<Response>, E | Diagnosed, R>,
    keepsLast: boolean
  ): Effect.Effect<Response, Exclude<E, Diagnosed> | PolicyError, R> {
    const work = (attempt: Attempt): Effect.Effect<Response, E | Diagnosed, R> => {
      const judged = (reply: Reply<Response>, sight?: Sight): Effect.Effect<Response, Diagnosed> => {
        const verdict = this.judge(reply, sight, attempt)
        return verdict instanceof Diagnosed ? Effect.fail(verdict) : Effect.succeed(verdict)
      }
      this.begin(attempt)
      return Effect.flatMap(send(attempt), (reply) => {
        const sight = this.look(reply, attempt)
        if (sight === undefined) return judged(reply)
        return Effect.flatMap(
          Effect.promise(() => sight),
          (seen) => judged(reply, seen)
        )
      })
    }
    return Effect.onExit(this.attempts<E, R>(work), (exit) => {
      this.end(exit, keepsLast)
      return Effect.void
    })
  }

  begin(attempt: Attempt): void {
    const { replay } = this.request
    if (replay !== undefined && this.terms.waitsForUpload) replay.onProgress = () => attempt.progress()
    this.idleLimit.caller = attempt.outer
    this.last = undefined
    this.leg = legOf(attempt)
  }

  /** Reads the start of a reply's body, if that is needed to judge it. */
  look(reply: Reply<Response>, attempt: Attempt): Promise<Sight> | undefined {
    this.reportLimits(reply, attempt)
    const look = lookAt(reply, this.request, this.terms as Terms<unknown>)
    if (look === undefined) return undefined
    const now = this.client.engine.timers.now()
    // A slow body must not turn a response into a timeout, whether the attempt's or that of an SDK above.
    const sdkTimeout = 1000 * Number(this.request.headers["x-stainless-timeout"])
    return look(now, Math.min(attempt.until - now, sdkTimeout > 0 ? sdkTimeout : Infinity) / 2)
  }

  /** The response for the caller, or the attempt's failure. */
  judge(reply: Reply<Response>, sight: Sight | undefined, attempt: Attempt): Response | Diagnosed {
    this.leg = legOf(attempt)
    if (sight === undefined) return this.accept(reply)
    const failure = this.failureOf(reply, sight)
    if (failure !== undefined) return this.fail(reply, failure)
    const { events, text } = sight
    const { headers, method } = this.request
    if (events === undefined) this.usage = this.terms.settlesUsage ? readUsage(text) : undefined
    // A channel that only waits for notifications is no load on its server.
    else if (!isMcpChannel(method, headers, events.first?.event)) holdUntilEnd(reply.body!, attempt.hold(), events)
    return this.accept(reply)
  }

  /** Frees every reply that the caller will not get. `keepsLast` leaves the last one readable if the call failed. */
  end(exit: Exit.Exit<Response, unknown>, keepsLast: boolean): void {
    const failed = keepsLast && Exit.isFailure(exit) && hasErrors(exit.cause)
    const kept = Exit.isSuccess(exit) ? this.presented?.get(exit.value) : failed ? this.last : undefined
    this.request.replay?.finish(kept !== undefined && Exit.isSuccess(exit))
    this.release(kept)
  }

  /** The last response of a call that ended in `error`, if the caller may be given it. */
  lastResponse(error: SeawallError): Response | undefined {
    const { last } = this
    if (last !== undefined && error._tag === "OutcomeUnknownError" && last.status >= 400 && last.status < 500) {
      // A refusal would tell the caller that nothing was changed, when an earlier request may have been applied.
      const showsDoubt = mayBeUnfinished.has(last.status) && error.last?.mayHaveApplied && !last.redirects.answered
      const statesDoubt = last.header(finishedHeader) === error._tag
      if (!showsDoubt && !statesDoubt) this.dropLast(error)
    }
    return this.last?.present({
      ...marksOf(error),
      ...this.provenance(),
      ...(this.lacksLogin && { "seawall-advice": adviceOnOrigin })
    })
  }

  dropLast(reason: unknown): void {
    this.last?.body?.close(reason)
    this.last = undefined
  }

  private reportLimits(reply: Reply<Response>, attempt: Attempt): void {
    const allowances = readAllowances(reply.header, Date.now())
    if (allowances.length === 0) return
    // A wait that the server names outright takes precedence over the end of a window that is used up.
    const wait = headerHint(reply.header, Date.now()) ?? Infinity
    const isUsedUp = ({ refills, remaining }: Allowance): boolean => refills === "at-reset" && remaining === 0
    attempt.report(
      allowances.map((each) => (isUsedUp(each) && wait < each.resetIn ? { ...each, resetIn: wait } : each))
    )
  }

  private release(kept: Reply<Response> | undefined): void {
    for (const reply of this.replies.splice(0)) if (reply !== kept) reply.body?.close(discarded)
  }

  private withAdvice<E, R>(attempts: Effect.Effect<Response, E, R>): Effect.Effect<Response, E, R> {
    if (this.login === undefined) return attempts
    return Effect.tapError(attempts, () =>
      this.lacksLogin ? this.client.warnOnce(`a request was answered 401. ${adviceOnOrigin}`) : Effect.void
    )
  }

  private fail(reply: Reply<Response>, failure: Diagnosed): Diagnosed {
    const { body, cause, diagnosis } = failure
    const unauthorized = diagnosis.tag === "AuthenticationError"
    this.last = reply
    this.wasUnauthorized ||= unauthorized
    this.lacksLogin =
      unauthorized && this.leg === undefined && this.login?.covers(reply.redirects.target ?? this.request.url) === false
    if (!this.lacksLogin) return failure
    // A 401 from an origin that never got the login must not trigger a new one.
    this.plan.credential = undefined
    return new Diagnosed({ ...diagnosis, detail: `${diagnosis.detail ?? ""} ${adviceOnOrigin}`.trim() }, cause, body)
  }

  private failureOf(reply: Reply<Response>, sight: Sight): Diagnosed | undefined {
    const diagnosis = sight.judge(Date.now(), () => this.secrets())
    if (diagnosis !== undefined)
      return new Diagnosed(this.named(diagnosis, reply.redirects.answered), undefined, sight.text)
    // The body broke off before any of it was delivered. The server did take the request.
    const error = reply.body?.error
    return error === undefined ? undefined : this.classify(error, { ...reply.redirects, answered: true })
  }

  private accept(reply: Reply<Response>): Response {
    const { leg, terms } = this
    const noteIds = leg && this.client.roster!.answered(leg, reply.header(sessionHeader), terms.plan.write === true)
    if (noteIds !== undefined) reply.body?.observe(noteIds)
    const response = reply.present(this.provenance())
    ;(this.presented ??= new Map()).set(response, reply)
    return response
  }

  private provenance(): Readonly<Record<string, string>> | undefined {
    return this.leg && { [endpointHeader]: this.leg.site.name }
  }

  private named(diagnosis: Diagnosis, delivered: boolean): Diagnosis {
    const { idempotencyKey, request, write } = this.terms.plan
    const mayHaveApplied = diagnosis.mayHaveApplied || (delivered && write === true)
    return {
      ...diagnosis,
      ...request?.(),
      ...(this.leg && { url: safeUrl(this.leg.request.url) }),
      idempotencyKey,
      mayHaveApplied
    }
  }
}
