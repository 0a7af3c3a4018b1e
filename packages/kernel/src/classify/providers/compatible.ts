import { anthropicProfile } from "./anthropic.ts"
import { openaiProfile } from "./openai.ts"
import type { Profile, Provider } from "./Provider.ts"

/** A host that serves OpenAI's API, and perhaps Anthropic's beside it. */
export const compatibleWith = (hosts: RegExp): Profile => ({
  ...openaiProfile,
  hosts,
  inference: new RegExp(`${openaiProfile.inference!.source}|${anthropicProfile.inference!.source}|/v1/(?:rerank|ocr)$`)
})

/** Hosts whose errors need no rules of their own. Most are listed in https://github.com/BerriAI/litellm, constants.py. */
export const compatible: Provider = {
  profile: compatibleWith(
    /^(?:(?:api|codestral)\.mistral\.ai|api\.deepseek\.com|api\.together\.(?:ai|xyz)|api\.(?:x|fireworks|cerebras|perplexity|sambanova)\.ai|api\.deepinfra\.com|router\.huggingface\.co|integrate\.api\.nvidia\.com)$/
  )
}
