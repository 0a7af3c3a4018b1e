import type { Credential, Refresher } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import { type HttpOptions, toEffect } from "./options.ts"

/** The headers that `authenticate` last gave. */
export class Login implements Credential {
  headers: Readonly<Record<string, string>> | undefined
  readonly refresh: Effect.Effect<unknown, unknown>
  readonly refresher: Refresher

  constructor(authenticate: NonNullable<HttpOptions["authenticate"]>, refresher: Refresher) {
    this.refresher = refresher
    this.refresh = Effect.tryMap(toEffect(authenticate), {
      try: (headers) => (this.headers = Object.fromEntries(new Headers(headers ?? null))),
      // The original error would quote the credential.
      catch: () => new TypeError("`authenticate` must give an object of valid header names and values.")
    })
  }

  get missing(): boolean {
    return this.headers === undefined
  }
}
