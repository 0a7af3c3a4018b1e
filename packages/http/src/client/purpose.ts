/** What a POST is for. Those that ask a model or read from an MCP server change nothing. */
import type { Cost } from "@seawall/kernel/classify/Diagnosis"
import { isMcpRead, longestMcpRead } from "@seawall/kernel/classify/mcp"
import { charactersPerToken, readInference } from "@seawall/kernel/classify/models/inference"
import { type Profile, profileOfPath } from "@seawall/kernel/classify/profiles"
import { decoded } from "@seawall/kernel/redact"
import { bodyText, sizeOf } from "./body.ts"
import { isFromSdk, type Outgoing } from "./Outgoing.ts"

export interface Purpose {
  readonly profile: Profile | undefined
  /** Whether it asks a model for an answer. */
  readonly inference?: boolean
  /** Whether it is a read, though it is a POST. */
  readonly harmless?: boolean
  /** The model that its body or its path names. */
  readonly model?: string | undefined
  /** The tokens to reserve. It is "unknown" for a request that may use some, but cannot be read. */
  readonly cost?: Cost | "unknown" | undefined
}

const isForm = ({ body, headers }: Outgoing): boolean =>
  /^multipart\//i.test(headers["content-type"] ?? (body instanceof Blob ? body.type : ""))

/** The cost of a request whose JSON cannot be read. Its size tells, unless it is a stream or holds a file. */
const costBySize = (request: Outgoing): Cost | "unknown" => {
  if (request.replay !== undefined || isForm(request)) return "unknown"
  const tokens = Math.ceil(sizeOf(request.body) / charactersPerToken)
  return { tokens, "input-tokens": tokens }
}

const isEmpty = ({ body, replay }: Outgoing): boolean => replay === undefined && sizeOf(body) === 0

const asInference = (request: Outgoing, profile: Profile | undefined): Purpose | undefined => {
  const path = profile?.inference?.exec(request.url?.pathname ?? "")
  if (!path) return undefined
  const asked = readInference(profile, bodyText(request.body) ?? "")
  const inPath = path.groups?.["model"]
  return {
    profile,
    inference: true,
    // A form has no tools. Any other body that cannot be read may ask for anything.
    harmless: asked === undefined ? isForm(request) || isEmpty(request) : !asked.hasEffects,
    model: inPath === undefined ? asked?.model : decoded(inPath),
    cost: asked?.cost ?? costBySize(request)
  }
}

/** A model's SDK would repeat this request on any host. Other SDKs have such paths too, but name no model. */
const asInferenceBySdk = (request: Outgoing): Purpose | undefined => {
  const found = isFromSdk(request) ? asInference(request, profileOfPath(request.url?.pathname ?? "")) : undefined
  return found?.model !== undefined || /openai/i.test(request.headers["user-agent"] ?? "") ? found : undefined
}

/** A limit on tokens counts what may be a model's request. Under a profile, that is only one which names a model. */
const costOfOther = (request: Outgoing, profile: Profile | undefined): Purpose["cost"] => {
  const asked = readInference(profile, bodyText(request.body) ?? "")
  if (profile === undefined) return asked?.cost ?? costBySize(request)
  return asked?.model === undefined ? undefined : asked.cost
}

export const purposeOf = (request: Outgoing, profile: Profile | undefined, limitsTokens: boolean): Purpose => {
  const { body, headers, method } = request
  if (method !== "POST") return { profile }
  const inference = profile === undefined ? asInferenceBySdk(request) : asInference(request, profile)
  if (inference !== undefined) return inference
  if (sizeOf(body) <= longestMcpRead && isMcpRead(bodyText(body) ?? "", headers)) return { profile, harmless: true }
  return { profile, cost: limitsTokens ? costOfOther(request, profile) : undefined }
}
