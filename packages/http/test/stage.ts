import { wallMillis } from "#compat/clock"
import { FetchHttpClient, HttpBody, HttpClient, HttpClientRequest } from "@effect/platform"
import { Effect, Layer } from "effect"
import { createFetch, type FetchOptions, type SeawallFetch } from "seawall/fetch"
import { PolicyClient, type RequestOptions } from "seawall/http"
import { fastForward } from "seawall/testing"

export interface Sent {
  readonly at: number
  readonly method: string
  readonly url: string
  readonly headers: Record<string, string>
  readonly signal: AbortSignal
  body: string
}

export type Step = number | ((sent: Sent) => Response | Promise<Response>)

export const answer =
  (status: number, body: unknown = "", headers: Record<string, string> = {}) =>
  () =>
    typeof body === "string" ? new Response(body, { status, headers }) : Response.json(body, { status, headers })

export const fault =
  (code: string, syscall = "read") =>
  (): never => {
    throw new TypeError("fetch failed", { cause: Object.assign(new Error(code), { code, syscall }) })
  }

export const reset = fault("ECONNRESET")
export const refused = fault("ECONNREFUSED", "connect")
export const hang = () => new Promise<Response>(() => {})

export const bytes = (text: string) => new TextEncoder().encode(text)

export interface Stage {
  readonly sent: Array<Sent>
  /** Each body made by `trickle`, and whether its connection was freed. */
  readonly bodies: Array<{ cancelledAt?: number }>
  now(): number
  sleep(millis: number): Promise<void>
  /** A body of text chunks. A number is a pause, and an error breaks it off. */
  trickle(...parts: Array<string | number | Error>): ReadableStream<Uint8Array>
  /** A fetch that plays the steps in order, and repeats the last. */
  script(...steps: Array<Step>): typeof fetch
  client(options: FetchOptions, ...steps: Array<Step>): SeawallFetch
  run<A, E>(effect: Effect.Effect<A, E, HttpClient.HttpClient>, ...steps: Array<Step>): Promise<A>
}

const makeStage = Effect.map(Effect.clock, (clock): Stage => {
  const onClock = <A, E>(effect: Effect.Effect<A, E>) => Effect.runPromise(Effect.withClock(effect, clock))
  const stage: Stage = {
    sent: [],
    bodies: [],
    now: () => wallMillis(clock),
    sleep: (millis) => (millis === Infinity ? new Promise(() => {}) : onClock(Effect.sleep(millis))),
    trickle(...parts) {
      const record: Stage["bodies"][number] = {}
      stage.bodies.push(record)
      const pull = async (controller: ReadableStreamDefaultController) => {
        let part = parts.shift()
        for (; typeof part === "number"; part = parts.shift()) await stage.sleep(part)
        if (part instanceof Error) throw part
        return part === undefined ? controller.close() : controller.enqueue(bytes(part))
      }
      const cancel = () => void (record.cancelledAt = stage.now())
      return new ReadableStream({ pull, cancel }, { highWaterMark: 0 })
    },
    script:
      (...steps) =>
      async (input, init) => {
        const request = new Request(input, init)
        const { method, url } = request
        const headers = Object.fromEntries(request.headers)
        const sent = { at: stage.now(), method, url, headers, signal: init?.signal ?? request.signal, body: "" }
        const step = steps[Math.min(stage.sent.push(sent), steps.length) - 1]!
        sent.body = await request.text()
        return typeof step === "number" ? new Response(`status ${step}`, { status: step }) : step(sent)
      },
    client: (options, ...steps) =>
      createFetch({ fetch: stage.script(...steps), layer: Layer.setClock(clock), ...options }),
    run(effect, ...steps) {
      const transport = Layer.provide(
        FetchHttpClient.layer,
        Layer.succeed(FetchHttpClient.Fetch, stage.script(...steps))
      )
      return onClock(Effect.provide(effect, transport))
    }
  }
  return stage
})

/** A test body that runs in virtual time. */
export const staged = (test: (stage: Stage) => Promise<unknown>) => async () => {
  const program = Effect.flatMap(makeStage, (stage) => Effect.tryPromise({ try: () => test(stage), catch: (e) => e }))
  const run = await Effect.runPromise(fastForward(program, { stall: "20 seconds" }))
  if (run.exit._tag === "Failure") throw run.error
}

export interface Exchange {
  readonly options?: FetchOptions
  readonly url?: string
  readonly method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE"
  readonly headers?: Record<string, string>
  readonly body?: string
  readonly own?: RequestOptions<never>
  readonly steps: Array<Step>
}

export interface Outcome {
  readonly status?: number
  readonly text?: string
  readonly headers?: Record<string, string>
  readonly error?: any
}

export const address = "https://api.test/things"

/** The two interfaces that end a call with its last response. */
export const interfaces = {
  async createFetch(stage: Stage, { options = {}, url = address, own, steps, ...init }: Exchange): Promise<Outcome> {
    try {
      const response = await stage.client(options, ...steps)(url, { ...init, seawall: own as never })
      return { status: response.status, text: await response.text(), headers: Object.fromEntries(response.headers) }
    } catch (error) {
      return { error }
    }
  },
  "PolicyClient.layer"(stage: Stage, exchange: Exchange): Promise<Outcome> {
    const { options, url = address, method = "GET", headers, body, own = {}, steps } = exchange
    const request = HttpClientRequest.make(method)(url, { headers, ...(body && { body: HttpBody.text(body) }) })
    const outcome = HttpClient.execute(request).pipe(
      PolicyClient.withOptions(own as never),
      Effect.flatMap((response) =>
        Effect.map(response.text, (text) => ({ status: response.status, text, headers: response.headers }))
      ),
      Effect.catchAll((error) => Effect.succeed({ error: error.cause })),
      Effect.provide(PolicyClient.layer(options))
    )
    return stage.run(outcome, ...steps)
  }
}

export const gapsOf = (stage: Stage) => stage.sent.slice(1).map(({ at }, index) => at - stage.sent[index]!.at)
