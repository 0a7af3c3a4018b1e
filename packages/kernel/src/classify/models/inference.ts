import type { Cost } from "../Diagnosis.ts"
import { at, countAt, isObject, parseJson, textAt } from "../fields.ts"
import type { Profile } from "../providers/Provider.ts"
import { hasEffects } from "./tools.ts"

export const charactersPerToken = 4

/** An image or file is billed by its content, far below the length of its base64 text. */
const tokensPerAttachment = 1000
const attachmentFields: ReadonlySet<string> = new Set(["data", "bytes", "file_data", "url", "image_url"])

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

/** Where OpenAI's three APIs and Bedrock's keep the most output that a request asks for. */
const mostOutput = (request: object): number | undefined =>
  countAt(request, "max_completion_tokens") ??
  countAt(request, "max_output_tokens") ??
  countAt(request, "max_tokens") ??
  countAt(at(request, "inferenceConfig"), "maxTokens")

export interface Inference {
  /** Providers keep separate limits for each model. */
  readonly model: string | undefined
  /** The tokens to reserve. */
  readonly cost: Cost
  /** Whether the request stores something or may call remote tools, which a repeat would do again. */
  readonly hasEffects: boolean
}

/** Reads the JSON body of a request to a model. */
export const readInference = (profile: Profile | undefined, json: string): Inference | undefined => {
  const request = parseJson(json)
  if (!isObject(request)) return undefined
  const input = promptTokens(request)
  const output = (profile?.reservesOutput && mostOutput(request)) || 0
  return {
    model: textAt(request, "model"),
    cost: { tokens: input + output, "input-tokens": input },
    hasEffects: hasEffects(request)
  }
}
