import { anthropicProfile } from "./providers/anthropic.ts"
import { bedrockProfile } from "./providers/bedrock.ts"
import { geminiProfile } from "./providers/gemini.ts"
import { providers } from "./providers/index.ts"
import { openaiProfile } from "./providers/openai.ts"
import type { Profile } from "./providers/Provider.ts"
import { stripeProfile } from "./providers/stripe.ts"

export type { Profile }

export type ProfileName = "openai" | "anthropic" | "gemini" | "bedrock" | "stripe"

/** The profiles that a user can name, for a gateway or a host that is not known. */
export const profiles: Readonly<Record<ProfileName, Profile>> = {
  openai: openaiProfile,
  anthropic: anthropicProfile,
  gemini: geminiProfile,
  bedrock: bedrockProfile,
  stripe: stripeProfile
}

const known = providers.flatMap(({ profile }) => profile ?? [])

export const profileOfHost = (hostname: string): Profile | undefined => known.find(({ hosts }) => hosts.test(hostname))

/** The profile of the model API that has this path. A path alone proves little: other APIs have `/v1/messages` too. */
export const profileOfPath = (path: string): Profile | undefined =>
  Object.values(profiles).find(({ inference }) => inference?.test(path))
