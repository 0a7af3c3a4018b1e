import type { Cost } from "../Diagnosis.ts"
import { at, countAt, parseJson } from "../fields.ts"

/** Whether JSON text may hold token counts. It saves parsing every event of a stream. */
export const mentionsUsage = (json: string): boolean => /"(?:usage|usageMetadata)":\s*\{/.test(json)

/** In a stream, Anthropic puts the first counts in `message`, OpenAI the last in `response`, and Groq in `x_groq`. */
const usageIn = (json: string): object => {
  const body = parseJson(json)
  const holder = [body, at(body, "message"), at(body, "response"), at(body, "x_groq")].find((each) => at(each, "usage"))
  return Object(at(holder, "usage") ?? at(body, "usageMetadata"))
}

/** The tokens that a model's JSON response, or events of its stream, say were used. A later count replaces an earlier. */
export const readUsage = (...jsons: ReadonlyArray<string>): Cost | undefined => {
  const counts = jsons.flatMap((json) => Object.entries(usageIn(json)))
  const usage = Object.fromEntries(counts.filter(([, value]) => value !== null))
  const first = (...names: ReadonlyArray<string>): number | undefined =>
    names.map((name) => countAt(usage, name)).find((count) => count !== undefined)
  const total = first("total_tokens", "totalTokenCount", "totalTokens")
  const prompt = first("input_tokens", "prompt_tokens", "promptTokenCount", "inputTokens")
  if (prompt === undefined) return total === undefined ? undefined : { tokens: total }
  const input = prompt + (first("cache_creation_input_tokens", "cacheWriteInputTokens") ?? 0)
  const answer = first("output_tokens", "completion_tokens", "candidatesTokenCount", "outputTokens") ?? 0
  const output = answer + (first("thoughtsTokenCount") ?? 0)
  return { tokens: total ?? input + output, "input-tokens": input, "output-tokens": output }
}
