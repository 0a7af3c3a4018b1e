import { failureIn } from "#compat/httpClient"
import { FetchHttpClient, HttpBody, HttpClient } from "@effect/platform"
import { NodeHttpClient } from "@effect/platform-node"
import { request as octokit } from "@octokit/request"
import axios from "axios"
import { Effect, type Layer } from "effect"
import got from "got"
import ky from "ky"
import { nodeIsTooOld } from "../effect4/major.ts"

interface Post {
  readonly headers?: Record<string, string>
  readonly data?: Record<string, string>
  readonly timeout?: number
  readonly signal?: AbortSignal
}

export interface Client {
  readonly name: string
  /** Which of its errors show the request. */
  readonly shows: "all" | "responses" | "none"
  readonly followsRedirects: boolean
  readonly post: (url: string, post?: Post) => Promise<unknown>
}

const signalOf = ({ signal, timeout }: Post) => signal ?? (timeout === undefined ? null : AbortSignal.timeout(timeout))

const platform = (name: string, layer: Layer.Layer<HttpClient.HttpClient>): Client => ({
  name: `@effect/platform on ${name}`,
  shows: "all",
  followsRedirects: name === "fetch",
  post: (url, { data = {}, headers, signal, timeout = 30_000 } = {}) =>
    HttpClient.HttpClient.pipe(
      Effect.flatMap((client) =>
        HttpClient.filterStatusOk(client).post(url, { headers, body: HttpBody.unsafeJson(data) })
      ),
      Effect.flatMap((response) => response.json),
      Effect.timeout(timeout),
      // The body has to be read while the client's connections are still open.
      Effect.tapError((error) => Effect.ignore((name !== "fetch" && failureIn(error)?.response?.text) || Effect.void)),
      Effect.provide(layer),
      (call) => Effect.runPromise(call, { signal })
    )
})

export const clients: ReadonlyArray<Client> = [
  {
    name: "fetch",
    shows: "none",
    followsRedirects: true,
    post: async (url, post = {}) => {
      const { data = {}, headers = {} } = post
      const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(data), signal: signalOf(post) })
      if (!response.ok) throw response
      return response.json()
    }
  },
  {
    name: "axios",
    shows: "all",
    followsRedirects: true,
    post: (url, { data = {}, ...options } = {}) => axios.post(url, data, { ...options, proxy: false })
  },
  {
    name: "got",
    shows: "all",
    followsRedirects: true,
    post: (url, { data = {}, headers = {}, signal, timeout = 30_000 } = {}) =>
      got.post(url, { json: data, headers, signal, timeout: { response: timeout }, retry: { limit: 0 } })
  },
  {
    name: "ky",
    shows: "responses",
    followsRedirects: true,
    post: (url, { data = {}, ...options } = {}) => ky.post(url, { json: data, retry: 0, ...options }).json()
  },
  {
    name: "Octokit",
    shows: "all",
    followsRedirects: true,
    post: (url, post = {}) =>
      octokit({
        method: "POST",
        url,
        headers: post.headers ?? {},
        data: post.data ?? {},
        request: { signal: signalOf(post) as AbortSignal }
      })
  },
  platform("fetch", FetchHttpClient.layer),
  platform("node:http", NodeHttpClient.layer),
  ...(nodeIsTooOld ? [] : [platform("undici", NodeHttpClient.layerUndici)])
]
