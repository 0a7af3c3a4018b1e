import type { HeaderFields } from "@seawall/http/server/rules/problem"
import { type Head, responseLimit } from "@seawall/http/server/rules/recorded"
import type { OutgoingHttpHeaders, ServerResponse } from "node:http"

type Method = (...args: Array<unknown>) => unknown

const methods = ["writeHead", "flushHeaders", "write", "end", "setHeader", "appendHeader", "removeHeader"] as const
const flags = ["headersSent", "writableEnded"] as const

type Methods = Record<(typeof methods)[number], Method>

export const fieldsOf = ({ "set-cookie": cookies = [], ...others }: OutgoingHttpHeaders): Omit<Head, "status"> => ({
  headers: Object.fromEntries(Object.entries(others).map(([name, value]) => [name, [value].flat().join(", ")])),
  cookies: [cookies].flat()
})

/** `writeHead` takes an object, a list of pairs, or names and values in one list. */
const pairsIn = (headers: unknown = {}): Array<[string, unknown]> => {
  if (!Array.isArray(headers)) return Object.entries(headers ?? {})
  const flat: Array<unknown> = Array.isArray(headers[0]) ? headers.flat() : headers
  return flat.flatMap((name, at): Array<[string, unknown]> => (at % 2 === 0 ? [[name as string, flat[at + 1]]] : []))
}

/**
 * Express and Fastify have no step between a handler's response and the wire. So this takes over the methods of Node's
 * response, and keeps what the handler writes until the middleware releases it or sends something else. To the handler
 * it looks as if it had been sent.
 */
export class HeldResponse {
  /** The handler's status, once it has begun its response. */
  status: number | undefined
  hasEnded = false
  /** Is called when the handler has begun its response, and whenever it adds to it. */
  onProgress: () => void = () => {}

  private state: "held" | "released" | "dropped" = "held"
  private readonly parts: Array<Uint8Array> = []
  private length = 0
  private isHeadWritten = false
  private readonly response: ServerResponse
  private readonly beneath = {} as Methods
  private readonly hiddenFlags: Array<readonly [string, PropertyDescriptor | undefined]>

  constructor(response: ServerResponse) {
    this.response = response
    const patched = response as unknown as Methods
    for (const name of methods) {
      const original = patched[name]
      this.beneath[name] = (...args) => original.apply(response, args)
      // Other middleware may wrap these in turn, so they are never put back.
      patched[name] = (...args) => (this.state === "released" ? this.beneath[name](...args) : this.take(name, args))
    }
    this.hiddenFlags = flags.map((name) => [name, Object.getOwnPropertyDescriptor(response, name)])
    Object.defineProperties(response, {
      headersSent: { configurable: true, get: () => this.status !== undefined },
      writableEnded: { configurable: true, get: () => this.hasEnded }
    })
  }

  /** The body so far. */
  get body(): Uint8Array {
    return Buffer.concat(this.parts)
  }

  isLongerThan(limit: number): boolean {
    return this.length > limit
  }

  private take(name: keyof Methods, args: Array<unknown>): unknown {
    if (name === "write" || name === "end") return this.takePart(name, args)
    if (this.status !== undefined) return this.response
    if (name === "writeHead" || name === "flushHeaders") this.takeHead(args)
    else if (this.state === "held") this.beneath[name](...args)
    return this.response
  }

  private takeHead([status, ...rest]: Array<unknown>): void {
    const { response } = this
    if (this.state === "held" && status !== undefined) {
      response.statusCode = Number(status)
      if (typeof rest[0] === "string") response.statusMessage = rest.shift() as string
      const pairs = pairsIn(rest[0] ?? rest[1])
      for (const [name] of pairs) this.beneath.removeHeader(name)
      for (const [name, value] of pairs) this.beneath.appendHeader(name, value)
    }
    this.isHeadWritten = true
    this.status = response.statusCode
    this.onProgress()
  }

  private takePart(name: "write" | "end", args: Array<unknown>): unknown {
    const done = typeof args.at(-1) === "function" ? (args.pop() as () => void) : undefined
    const [part, encoding] = args as [(string | Uint8Array | null)?, BufferEncoding?]
    if (this.state === "held" && !this.hasEnded && part) {
      // A copy, since the handler may fill its buffer again.
      const bytes = typeof part === "string" ? Buffer.from(part, encoding) : Buffer.from(part)
      this.parts.push(bytes)
      this.length += bytes.length
    }
    this.status ??= this.response.statusCode
    this.hasEnded ||= name === "end"
    if (done) process.nextTick(done)
    this.onProgress()
    return name === "end" ? this.response : this.state === "held" && !this.isLongerThan(responseLimit)
  }

  /** Sends what the handler has written, with more headers, and lets the rest through as it comes. */
  release(added: HeaderFields = {}): void {
    const { beneath, parts, response } = this
    this.showFlags()
    this.state = "released"
    if (this.status === undefined) return
    response.statusCode = this.status
    for (const [name, value] of Object.entries(added)) beneath.setHeader(name, value)
    // Node gives a Content-Length only to a body that comes whole, before the head is written.
    if (this.isHeadWritten) beneath.writeHead(this.status)
    if (this.isHeadWritten && !this.hasEnded && parts.length === 0) beneath.flushHeaders()
    const last = this.hasEnded ? parts.pop() : undefined
    const hasRoom = parts
      .splice(0)
      .map((part) => beneath.write(part))
      .at(-1)
    if (this.hasEnded) beneath.end(last)
    else if (hasRoom && this.isLongerThan(responseLimit)) response.emit("drain")
  }

  /** Drops all that the handler has written, or will. `send` writes another response in its place. */
  replace(send: (beneath: Methods) => void): void {
    const own = flags.map((name) => [name, Object.getOwnPropertyDescriptor(this.response, name)!] as const)
    this.showFlags()
    this.state = "released"
    send(this.beneath)
    this.drop()
    // Loggers read the flags as the response finishes. After that a handler that was cut must not find it sent, or its
    // framework would answer a late error by destroying a connection that another request may be using.
    const hideAgain = (): void => void Object.defineProperties(this.response, Object.fromEntries(own))
    this.response.once("finish", hideAgain)
  }

  drop(): void {
    this.state = "dropped"
    this.parts.length = 0
  }

  private showFlags(): void {
    for (const [name, descriptor] of this.hiddenFlags) {
      if (descriptor === undefined) Reflect.deleteProperty(this.response, name)
      else Object.defineProperty(this.response, name, descriptor)
    }
  }
}

export type Writer = Pick<Methods, "writeHead" | "end" | "removeHeader" | "setHeader">
