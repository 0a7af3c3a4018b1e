import { at, isObject, parseJson } from "./fields.ts"
import type { Cost } from "./Diagnosis.ts"

export type ProfileName = "openai" | "anthropic" | "stripe"

/** What the shape of a response cannot tell about a provider. */
export interface Profile {
  readonly hosts: RegExp
  /** The time allowed to the headers and between body chunks, in milliseconds. */
  readonly timeout: number
  /** The paths where a POST runs a model and creates nothing, so that it is safe to repeat. */
  readonly inference?: RegExp
  /** Whether the server honours `Idempotency-Key`. */
  readonly keyed?: boolean
}

/** The timeouts are those of each provider's own SDK. */
export const profiles: Readonly<Record<ProfileName, Profile>> = {
  openai: {
    hosts: /^(?:[\w-]+\.)?api\.openai\.com$|\.openai\.azure\.(?:com|us)$/,
    timeout: 600_000,
    inference:
      /\/(?:completions|embeddings|moderations|responses(?:\/compact|\/input_tokens)?|audio\/(?:speech|transcriptions|translations)|images\/(?:generations|edits|variations))\/?$/
  },
  anthropic: {
    hosts: /^api\.anthropic\.com$/,
    timeout: 600_000,
    inference: /\/v1\/(?:messages(?:\/count_tokens)?|complete)\/?$/
  },
  stripe: { hosts: /^(?:api|files|meter-events)\.stripe\.com$/, timeout: 80_000, keyed: true }
}

const known = Object.values(profiles)

export const profileOfHost = (hostname: string): Profile | undefined => known.find(({ hosts }) => hosts.test(hostname))

const charactersPerToken = 4

/** An image or file is billed by its content, far below the length of its base64 text. */
const tokensPerAttachment = 1000
const attachmentFields: ReadonlySet<string> = new Set(["data", "file_data", "url", "image_url"])

const promptTokens = (request: object): number => {
  let tokens = 0
  const pending = [request]
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    for (const [field, value] of Object.entries(node)) {
      if (isObject(value)) pending.push(value)
      else if (typeof value !== "string") tokens += Array.isArray(node) ? 1 : 0
      else if (attachmentFields.has(field)) tokens += Math.min(value.length / charactersPerToken, tokensPerAttachment)
      else tokens += value.length / charactersPerToken
    }
  }
  return Math.ceil(tokens)
}

const count = (value: unknown): number | undefined =>
  typeof value === "number" && Number.isFinite(value) && value >= 0 ? value : undefined

export interface Inference {
  /** Providers keep separate limits for each model. */
  readonly model: string | undefined
  /** The tokens to reserve. */
  readonly cost: Cost
  /** Whether the request stores something or may call remote tools, which a repeat would do again. */
  readonly hasEffects: boolean
}

/** Reads the JSON body of a request to a model. */
export const readInference = (profile: Profile, json: string): Inference | undefined => {
  const request = parseJson(json) as Record<string, unknown> | undefined
  if (!isObject(request)) return undefined
  const { background, conversation, max_completion_tokens, max_output_tokens, max_tokens, mcp_servers, tools } = request
  const input = promptTokens(request)
  // Anthropic requires `max_tokens`, so it is often set far above what is used.
  const output = profile === profiles.openai ? count(max_completion_tokens ?? max_output_tokens ?? max_tokens) : 0
  return {
    model: typeof request["model"] === "string" ? request["model"] : undefined,
    cost: { tokens: input + (output ?? 0), "input-tokens": input },
    hasEffects:
      Boolean(background || conversation) ||
      (Array.isArray(mcp_servers) && mcp_servers.length > 0) ||
      (Array.isArray(tools) && tools.some((tool) => at(tool, "type") === "mcp"))
  }
}

type Usage = Record<string, unknown>

/** In a stream, Anthropic puts the first counts in `message`, and OpenAI's Responses API the last in `response`. */
const usageIn = (json: string): Usage => {
  const body = parseJson(json)
  return Object(at(body, "usage") ?? at(body, "message", "usage") ?? at(body, "response", "usage"))
}

/** The tokens that a model's JSON response, or events of its stream, say were used. A later count replaces an earlier. */
export const readUsage = (...jsons: ReadonlyArray<string>): Cost | undefined => {
  const counts = jsons.flatMap((json) => Object.entries(usageIn(json)))
  const usage: Usage = Object.fromEntries(counts.filter(([, value]) => value !== null))
  const prompt = count(usage["input_tokens"] ?? usage["prompt_tokens"])
  if (prompt === undefined) return undefined
  const input = prompt + (count(usage["cache_creation_input_tokens"]) ?? 0)
  const output = count(usage["output_tokens"] ?? usage["completion_tokens"]) ?? 0
  return { tokens: count(usage["total_tokens"]) ?? input + output, "input-tokens": input, "output-tokens": output }
}
