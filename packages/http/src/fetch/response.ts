import { concat, type IdleLimit, ResponseBody, textOf } from "../client/ResponseBody.ts"
import { type Source, webSource } from "../client/sources.ts"

/** The fields that the Response constructor cannot set. */
export type Provenance = Partial<Pick<Response, "url" | "redirected" | "type" | "status" | "statusText" | "ok">>

/** Ties a response's body to the caller's signal. */
export type Tie = (owner: object, body: ResponseBody) => void

interface Guard {
  readonly body: ResponseBody
  readonly limit: IdleLimit
  readonly tie: Tie
  /** The response's own stream. Cloning replaces it. */
  readonly native: { stream: ReadableStream<Uint8Array> }
  stream?: ReadableStream<Uint8Array<ArrayBuffer>>
}

const GuardKey = Symbol("seawall/Guard")

/** It gives up its guard when it is read whole, since Node keeps a response until a full collection. */
type Guarded = Response & { [GuardKey]: Guard | undefined }

/** `owner` is kept alive for as long as the stream is. */
const streamOf = (body: ResponseBody, owner?: object): ReadableStream<Uint8Array<ArrayBuffer>> => {
  let cancelled = false
  const source = {
    type: "bytes" as const,
    owner,
    async pull(controller: ReadableByteStreamController): Promise<void> {
      const chunk = await body.read()
      if (cancelled) return
      // A byte stream takes the buffer away, and it may not be ours to give.
      if (chunk !== undefined) return controller.enqueue(new Uint8Array(chunk))
      controller.close()
      controller.byobRequest?.respond(0)
    },
    cancel(reason: unknown): void {
      cancelled = true
      body.close(reason)
    }
  }
  return new ReadableStream(source)
}

/** Only through `stream` can the body have been read or cancelled without a lock left on it. */
const isUsed = (response: Response, { native, stream }: Guard): boolean =>
  native.stream.locked || (stream !== undefined && (stream.locked || response.bodyUsed))

const unusable = (): TypeError => new TypeError("Body is unusable: Body has already been read")

const consume = async <A>(response: Guarded, decode: (chunks: Array<Uint8Array>) => A): Promise<A> => {
  const guard = response[GuardKey]
  if (guard === undefined || (!guard.body.aborted && isUsed(response, guard))) throw unusable()
  response[GuardKey] = undefined
  const chunks = await guard.body.readAll()
  const whole = decode(chunks)
  // The array may be in V8's old generation by now, where it would keep its buffers until a full collection.
  chunks.length = 0
  return whole
}

const buffered = async (response: Guarded): Promise<Response> =>
  new Response(await consume(response, concat), { headers: response.headers })

// Methods on the response itself cost far less than a second Response around a second stream,
// and leave it a real one for whatever takes its body directly, such as a Cache.
const guardedPrototype = (base: Response): object =>
  Object.setPrototypeOf(
    {
      get body() {
        const guard = this[GuardKey]
        return guard ? (guard.stream ??= streamOf(guard.body, this)) : Reflect.get(base, "body", this)
      },
      get bodyUsed() {
        return this[GuardKey] === undefined || Reflect.get(base, "bodyUsed", this)
      },
      async text() {
        return consume(this, textOf)
      },
      async json() {
        return JSON.parse(await consume(this, textOf))
      },
      async bytes() {
        return consume(this, concat)
      },
      async arrayBuffer() {
        return (await consume(this, concat)).buffer
      },
      async blob() {
        return (await buffered(this)).blob()
      },
      async formData() {
        return (await buffered(this)).formData()
      },
      clone() {
        const guard = this[GuardKey]
        if (guard === undefined || isUsed(this, guard)) throw unusable()
        const { limit, native, tie } = guard
        const copy = base.clone.call(this)
        native.stream = Reflect.get(base, "body", this)!
        return receive(copy, limit, tie).present(undefined, undefined)
      }
    } satisfies Partial<Response> & ThisType<Guarded>,
    base
  )

const prototypes = new WeakMap<object, object>()

const guard = (response: Response, state: Guard): Response => {
  const base = Object.getPrototypeOf(response) as Response
  if (!prototypes.has(base)) prototypes.set(base, guardedPrototype(base))
  ;(response as Guarded)[GuardKey] = state
  return Object.setPrototypeOf(response, prototypes.get(base)!)
}

const withProvenance = (response: Response, provenance: Provenance): Response => {
  const clone = response.clone.bind(response)
  const fields = { ...provenance, clone: () => withProvenance(clone(), provenance) }
  for (const [name, value] of Object.entries(fields))
    Object.defineProperty(response, name, { value, configurable: true })
  return response
}

/** A response's headers are immutable, and a body that has been looked at is used, so either change needs a new one. */
const rebuild = (original: Response, body: ResponseBody | undefined, marks: object | undefined): Response => {
  const headers = new Headers(original.headers)
  for (const [name, value] of Object.entries(marks ?? {})) headers.set(name, value)
  const { ok, redirected, status, statusText, type, url } = original
  // A server may send a status that the constructor refuses.
  const copy = new Response(body && streamOf(body, original), { status: Math.min(status, 599), headers })
  return withProvenance(copy, { ok, redirected, status, statusText, type, url })
}

export interface Received {
  readonly body: ResponseBody | undefined
  readonly present: (
    marks: Readonly<Record<string, string>> | undefined,
    provenance: Provenance | undefined
  ) => Response
}

// Apart from `receive`, so that the body does not refer to the response, which could then never be collected.
const sourceOf = (native: Guard["native"]): Source => webSource(() => native.stream)

/** Takes over a response's body, so that it can be looked at, timed and aborted. */
export const receive = (response: Response, limit: IdleLimit, tie: Tie): Received => {
  // A response from another createFetch is guarded already, and only its stream may be used.
  const nested = GuardKey in response
  const native = typeof response.body?.getReader === "function" ? { stream: response.body } : undefined
  const body = native && new ResponseBody(sourceOf(native), limit)
  return {
    body,
    present(marks, provenance) {
      if (body !== undefined) tie(response, body)
      const result =
        marks !== undefined || body?.touched || (nested && body !== undefined)
          ? rebuild(response, body, marks)
          : body === undefined
            ? response
            : guard(response, { body, limit, tie, native: native! })
      return provenance === undefined ? result : withProvenance(result, provenance)
    }
  }
}
