import { anthropic } from "./anthropic.ts"
import { aws } from "./aws.ts"
import { azure } from "./azure.ts"
import { bedrock } from "./bedrock.ts"
import { common, spent } from "./common.ts"
import { compatible } from "./compatible.ts"
import { cosmos } from "./cosmos.ts"
import { discord } from "./discord.ts"
import { gemini } from "./gemini.ts"
import { github } from "./github.ts"
import { google } from "./google.ts"
import { groq } from "./groq.ts"
import { ietf } from "./ietf.ts"
import { moonshot } from "./moonshot.ts"
import { notion } from "./notion.ts"
import { openai } from "./openai.ts"
import { openRouter } from "./openRouter.ts"
import { openStack } from "./openStack.ts"
import type { Provider } from "./Provider.ts"
import { s3 } from "./s3.ts"
import { salesforce } from "./salesforce.ts"
import { shopify } from "./shopify.ts"
import { stripe } from "./stripe.ts"

/** The first rule that holds decides, so the order matters. */
export const providers: ReadonlyArray<Provider> = [
  spent,
  openai,
  anthropic,
  gemini,
  bedrock,
  openRouter,
  groq,
  moonshot,
  compatible,
  google,
  aws,
  s3,
  azure,
  cosmos,
  github,
  shopify,
  stripe,
  notion,
  salesforce,
  discord,
  ietf,
  openStack,
  common
]
