import type { Credential, Refresher } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import { type HttpOptions, isTask, toEffect } from "./options.ts"

export const adviceOnOrigin =
  "The login was not sent to this origin. If it should be, list every origin in `authenticate: { login, origins }`."

/** The headers that `authenticate` last gave, and the origins that may be sent them. */
export class Login implements Credential {
  headers: Readonly<Record<string, string>> | undefined
  readonly refresh: Effect.Effect<unknown, unknown>
  readonly refresher: Refresher
  private origins: ReadonlyArray<string> | undefined

  constructor(authenticate: NonNullable<HttpOptions["authenticate"]>, refresher: Refresher) {
    const { login, origins } = isTask(authenticate) ? { login: authenticate, origins: undefined } : authenticate
    this.origins = origins
    this.refresher = refresher
    this.refresh = Effect.flatMap(toEffect(login), (headers) =>
      Effect.try({
        try: () => (this.headers = Object.fromEntries(new Headers(headers ?? null))),
        // The original error would quote the credential.
        catch: (): unknown => new TypeError("`authenticate` must give an object of valid header names and values.")
      })
    )
  }

  /** Whether the headers are for this address. Without a list, they are for the origin that is asked about first. */
  covers(url: URL | undefined): boolean {
    const origin = url?.origin ?? ""
    return (this.origins ??= [origin]).includes(origin)
  }

  get missing(): boolean {
    return this.headers === undefined
  }
}
