import { refusal } from "../rulings.ts"
import { oneOf, type Profile, type Provider } from "./Provider.ts"

// The Gemini API and Vertex AI. The paths: https://github.com/googleapis/js-genai, src/models.ts
export const geminiProfile: Profile = {
  hosts: /^(?:generativelanguage|(?:[a-z\d-]+-)?aiplatform(?:\.[a-z]+\.rep)?)\.googleapis\.com$/,
  timeout: 600_000,
  inference:
    /\/(?:models|tunedModels|endpoints)\/(?<model>[^/:]+):(?:(?:streamG|g)enerateContent|(?:count|compute)Tokens|embedContent|batchEmbedContents|predict|(?:streamR|r)awPredict)$|\/open(?:ai|api)\/(?:chat\/completions|embeddings)$/
}

/** Its daily quotas are Google's usual ones, and its spent credit is worded as others' is. */
export const gemini: Provider = {
  profile: geminiProfile,
  rules: [
    // https://github.com/googleapis/googleapis/blob/master/google/api/error_reason.proto
    { statuses: [400], code: oneOf("API_KEY_INVALID"), means: refusal("AuthenticationError") }
  ]
}
