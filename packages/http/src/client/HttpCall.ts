import { type PolicyError, TimeoutError } from "@seawall/core/Errors"
import { type Attempt, Diagnosed, type Plan, spoken, type Timers } from "@seawall/core/adapter"
import { classifyError } from "@seawall/kernel/classify/classifyError"
import type { Cost, Diagnosis } from "@seawall/kernel/classify/Diagnosis"
import { readUsage } from "@seawall/kernel/classify/profiles"
import { readAllowances } from "@seawall/kernel/classify/readAllowances"
import { safeCause, secretsOf } from "@seawall/kernel/redact"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Client } from "./Client.ts"
import { deadlineHeaders } from "./deadline.ts"
import { judge, peek, peekTime, type Reading, readingOf, type Reply } from "./inspect.ts"
import type { RequestOptions } from "./options.ts"
import type { Redirects } from "./redirects.ts"
import type { IdleLimit, ResponseBody } from "./ResponseBody.ts"
import { type Outgoing, type Terms, termsOf } from "./terms.ts"
import { StreamUsage } from "./usage.ts"

const discarded = new Error("The rest of this body was dropped, to free its connection for a retry.")

const idleLimitOf = (timers: Timers, timeout: number, request: Plan<unknown>["request"]): IdleLimit => ({
  timers,
  timeout,
  stalled: () => new TimeoutError({ ...request?.(), detail: `its body sent nothing for ${spoken(timeout)}` })
})

/**
 * Keeps an attempt's place at the gate until its stream ends, and then settles the tokens that it used.
 * It is apart from `HttpCall`, so that the body does not refer to the response, which could then never be collected.
 */
const holdUntilEnd = (body: ResponseBody, release: (used?: Cost) => void, settlesUsage: boolean): void => {
  const usage = settlesUsage ? new StreamUsage() : undefined
  if (usage !== undefined) body.observe((chunk) => usage.add(chunk))
  body.onEnd(() => release(usage?.cost))
}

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
  private readonly plan: Plan<Response>
  /** The credentials that attempts were given after the request was made. A server may quote one that is no longer current. */
  private readonly laterCredentials: Array<Readonly<Record<string, string>>> = []
  private presented: Map<Response, Reply<Response>> | undefined
  private usage: Cost | undefined

  constructor(client: Client, request: Outgoing, options: RequestOptions<Response>) {
    this.client = client
    this.request = request
    this.terms = termsOf(client, request, options)
    this.idleLimit = idleLimitOf(client.engine.timers, this.terms.timeout, this.terms.plan.request)
    const { plan, settlesUsage } = this.terms
    const { replay } = request
    if ((options.attempts ?? client.engine.settings.attempts) === 1) replay?.keepNothing()
    this.plan = Object.assign(plan, {
      credential: client.login,
      usage: settlesUsage ? (): Cost => this.usage ?? {} : plan.usage,
      replayable: replay && (() => replay.replayable),
      onRetry: () => {
        replay?.pause()
        this.release(undefined)
      }
    })
  }

  get credentials(): Readonly<Record<string, string>> | undefined {
    return this.client.login?.headers
  }

  /** The headers that an attempt sends besides the caller's own. Any that depend on the attempt belong here. */
  addedHeaders(attempt: Attempt): Readonly<Record<string, string>> | undefined {
    const { keyHeaders } = this.terms
    const { credentials } = this
    if (credentials !== undefined) this.keepSecret(credentials)
    const fixed = credentials && keyHeaders ? { ...credentials, ...keyHeaders } : (credentials ?? keyHeaders)
    if (!this.client.options.sendDeadlineTo?.includes(this.request.url?.origin ?? "")) return fixed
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

  secrets(): ReadonlyArray<string> {
    const { address, body, headers } = this.request
    const credentials = this.laterCredentials.flatMap((each) => Object.entries(each))
    return [
      ...secretsOf({ url: address, headers: [...Object.entries(headers), ...credentials], body }),
      ...credentials.map(([, value]) => value)
    ]
  }

  /** Diagnoses an attempt that ended in `error`, if the transport or the server is to blame. */
  diagnose(error: unknown, redirects: Redirects): Diagnosed | undefined {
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

  /** Makes the attempts. `keepsLast` leaves the last response readable if the call fails. */
  run<E, R>(
    send: (attempt: Attempt) => Effect.Effect<Reply<Response>, E | Diagnosed, R>,
    keepsLast: boolean
  ): Effect.Effect<Response, Exclude<E, Diagnosed> | PolicyError, R> {
    const work = (attempt: Attempt): Effect.Effect<Response, E | Diagnosed, R> => {
      this.last = undefined
      return Effect.flatMap(send(attempt), (reply) => this.inspect(reply, attempt))
    }
    const attempts = this.client.engine.execute(this.plan, work, this.terms.overrides)
    return Effect.onExit(attempts, (exit) => {
      const failed = keepsLast && Exit.isFailure(exit) && Cause.isFailure(exit.cause)
      const kept = Exit.isSuccess(exit) ? this.presented?.get(exit.value) : failed ? this.last : undefined
      this.request.replay?.finish(kept !== undefined && Exit.isSuccess(exit))
      this.release(kept)
      return Effect.void
    })
  }

  private reportLimits(reply: Reply<Response>, attempt: Attempt): void {
    const allowances = readAllowances(reply.header, Date.now())
    if (allowances.length > 0) attempt.report(allowances)
  }

  private release(kept: Reply<Response> | undefined): void {
    for (const reply of this.replies.splice(0)) if (reply !== kept) reply.body?.close(discarded)
  }

  private inspect(reply: Reply<Response>, attempt: Attempt): Effect.Effect<Response, Diagnosed> {
    this.reportLimits(reply, attempt)
    const reading = readingOf(reply, this.terms.settlesUsage)
    if (reading === undefined) return Effect.succeed(this.accept(reply))
    const now = this.client.engine.timers.now()
    // A slow body must not turn a response into a timeout. But a model that says nothing is worth asking again.
    const timeLeft = attempt.until - now
    const until =
      reading === "first event" && this.terms.inference ? Infinity : now + Math.min(peekTime[reading], timeLeft / 2)
    return Effect.flatMap(
      Effect.promise(() => peek(reply, reading, until)),
      (text) => {
        const failure = this.failureOf(reply, reading, text)
        if (failure !== undefined) {
          this.last = reply
          this.wasUnauthorized ||= failure.diagnosis.tag === "AuthenticationError"
          return Effect.fail(failure)
        }
        if (reading === "usage") this.usage = readUsage(text)
        if (reading === "first event") holdUntilEnd(reply.body!, attempt.hold(), this.terms.settlesUsage)
        return Effect.succeed(this.accept(reply))
      }
    )
  }

  private failureOf(reply: Reply<Response>, reading: Reading, text: string): Diagnosed | undefined {
    const diagnosis = judge(reply, reading, text, Date.now(), () => this.secrets())
    if (diagnosis !== undefined) return new Diagnosed(this.named(diagnosis, reply.redirects.answered), undefined, text)
    // The body broke off before any of it was delivered. The server did take the request.
    const error = reply.body?.error
    return error === undefined ? undefined : this.diagnose(error, { ...reply.redirects, answered: true })
  }

  private accept(reply: Reply<Response>): Response {
    const response = reply.present(undefined)
    ;(this.presented ??= new Map()).set(response, reply)
    return response
  }

  private named(diagnosis: Diagnosis, delivered: boolean): Diagnosis {
    const { idempotencyKey, request, write } = this.terms.plan
    const mayHaveApplied = diagnosis.mayHaveApplied || (delivered && write === true)
    return { ...diagnosis, ...request?.(), idempotencyKey, mayHaveApplied }
  }
}
