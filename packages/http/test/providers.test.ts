import { describe, expect, it } from "vitest"
import { answer, type Exchange, gapsOf, interfaces, staged } from "./stage.ts"

type Step = Exchange["steps"][number]
type Request = Omit<Exchange, "steps">

const says = (status: number, message: string, more: object = {}) => answer(status, { error: { message, ...more } })
const cinder = (message: string) =>
  answer(413, { overLimit: { code: 413, message, retryAfter: "0" } }, { "retry-after": "0" })
const octavia = (status: number, faultstring: string) => answer(status, { faultcode: "Client", faultstring })
const salesforce = (status: number, errorCode: string, message: string) => answer(status, [{ errorCode, message }])
const github = (left: string, type: string) =>
  answer(
    200,
    { errors: [{ type, message: "No points" }] },
    { "x-ratelimit-resource": "graphql", "x-ratelimit-remaining": left }
  )
const s3 = (code: string) => answer(200, `<?xml version="1.0"?>\n  <Error><Code>${code}</Code></Error>`)
const copy: Request = { method: "PUT", headers: { "x-amz-copy-source": "from/a" } }
const shop: Request = { url: "https://shop.test/admin/api/2027-01/graphql.json" }

/** A POST that is sent once, and the error that it ends with. */
const final: Record<string, readonly [Step, string, Request?]> = {
  "Elasticsearch, after part of the work": [
    answer(429, { total: 9, deleted: 4, failures: [{}] }),
    "OutcomeUnknownError"
  ],
  "Gemini's spending cap": [says(429, "Your project has exceeded its monthly spending cap."), "QuotaError"],
  "Gemini's credit": [
    says(429, "Your prepayment credits are depleted.", { status: "RESOURCE_EXHAUSTED" }),
    "QuotaError"
  ],
  "Gemini's bad key": [says(400, "Not valid", { details: [{ reason: "API_KEY_INVALID" }] }), "AuthenticationError"],
  "Bedrock's day": [
    answer(429, { message: "Too many tokens per day, please wait." }, { "x-amzn-errortype": "ThrottlingException" }),
    "QuotaError"
  ],
  "OpenRouter's day": [says(429, "Rate limit exceeded: free-models-per-day"), "QuotaError"],
  "OpenRouter's credit": [says(402, "Add credits", { metadata: { limit_source: "openrouter_credits" } }), "QuotaError"],
  "OpenRouter's key": [says(403, "Spent", { metadata: { limit_source: "openrouter_key_limit" } }), "QuotaError"],
  "Moonshot's balance": [says(429, "Suspended", { type: "exceeded_current_quota_error" }), "QuotaError"],
  "Stripe's declined card": [
    says(402, "Declined", { type: "card_error", code: "expired_card" }),
    "InvalidRequestError"
  ],
  "Salesforce's day": [salesforce(403, "REQUEST_LIMIT_EXCEEDED", "TotalRequests Limit exceeded."), "QuotaError"],
  "Salesforce's duplicate": [salesforce(400, "DUPLICATE_VALUE", "duplicate value found"), "AlreadyExistsError"],
  "Discord's maximum": [answer(400, { code: 30007, message: "Maximum number of webhooks reached (15)" }), "QuotaError"],
  "Cinder's size": [
    cinder("VolumeSizeExceedsLimit: Requested volume size 9G is larger than maximum allowed limit 5G."),
    "QuotaError"
  ],
  "Cinder's groups": [cinder("GroupLimitExceeded: Maximum number of groups allowed (3) exceeded"), "QuotaError"],
  "Nova's ports": [answer(403, { forbidden: { message: "Maximum number of ports exceeded" } }), "QuotaError"],
  "Glance's quota, as a page": [
    answer(413, "<html><body><h1>413</h1>\n Image exceeds the storage quota: 9<br /><br /></body></html>"),
    "QuotaError"
  ],
  "Glance's tags": [
    answer(413, { message: "The limit has been exceeded on the number of allowed image tags." }),
    "QuotaError"
  ],
  "Glance's state": [answer(409, "Image status transition from active to saving is not allowed"), "StateConflictError"],
  "Keystone's duplicate": [
    says(
      409,
      "Conflict occurred attempting to store project - it is not permitted to have two projects acting as domains with the same name: a."
    ),
    "AlreadyExistsError"
  ],
  "Octavia's duplicate": [octavia(409, "This pool already has a health monitor"), "AlreadyExistsError"],
  "S3's refusal in a 200": [s3("InvalidRequest"), "InvalidRequestError", copy]
}

/** A POST that is sent again, and the least wait before that. */
const retried: Record<string, readonly [Step, Request?, number?]> = {
  "a daily limit that names a short wait": [
    says(429, "Limit of requests per day (RPD). Please try again in 8.64s"),
    {},
    8640
  ],
  "a limit that is not only daily": [says(429, "You may send 10 per minute and 1,000 per day")],
  "OpenAI's lock": [says(409, "The vector store was updated by another process.")],
  "OpenRouter's budget in flight": [says(402, "Wait", { metadata: { reason: "in_flight_budget_exhausted" } })],
  "OpenRouter's throttle in a 200": [
    says(200, "Upstream", { code: 429 }),
    { url: "https://openrouter.ai/api/v1/chat/completions" }
  ],
  "Groq's capacity": [says(498, "Full", { code: "capacity_exceeded" })],
  "Bedrock's cold model": [answer(429, {}, { "x-amzn-errortype": "ModelNotReadyException" })],
  "Notion's collision": [
    answer(409, { code: "conflict_error", message: "Conflict occurred while saving. Please try again." })
  ],
  "Salesforce's calls in flight": [salesforce(403, "REQUEST_LIMIT_EXCEEDED", "ConcurrentRequests Limit exceeded.")],
  "Salesforce's lock": [salesforce(400, "UNABLE_TO_LOCK_ROW", "unable to obtain exclusive access")],
  "Discord's throttle": [
    answer(429, { message: "You are being rate limited.", retry_after: 4.5, global: false }),
    {},
    4500
  ],
  "Discord's overload": [answer(503, { code: 130000, message: "API resource is currently overloaded." })],
  "Cosmos's collision": [answer(449, { code: "RetryWith" })],
  "Nova's server that is not ready": [answer(409, { conflictingRequest: { message: "Instance a1 is not ready" } })],
  "GitHub's GraphQL with no points": [github("0", "RATE_LIMIT")],
  "GitHub's GraphQL with too few": [github("40", "RATE_LIMITED")],
  "Shopify's GraphQL": [
    answer(200, {
      errors: [{ message: "Throttled", extensions: { code: "THROTTLED" } }],
      extensions: { cost: { requestedQueryCost: 700, throttleStatus: { currentlyAvailable: 100, restoreRate: 100 } } }
    }),
    shop,
    6000
  ],
  "S3's failure in a 200": [s3("InternalError"), copy]
}

describe.each(Object.entries(interfaces))("%s", (_, call) => {
  const post = { method: "POST", body: "{}" } as const

  for (const [name, [step, tag, request]] of Object.entries(final)) {
    it(
      `stops at ${name}`,
      staged(async (stage) => {
        const { headers } = await call(stage, { ...post, ...request, steps: [step, 200] })
        expect([stage.sent.length, headers?.["seawall-finished"]]).toEqual([1, tag])
      })
    )
  }

  for (const [name, [step, request, wait = 0]] of Object.entries(retried)) {
    it(
      `goes on after ${name}`,
      staged(async (stage) => {
        expect((await call(stage, { ...post, ...request, steps: [step, 201] })).status).toBe(201)
        expect(gapsOf(stage)[0]).toBeGreaterThanOrEqual(wait)
      })
    )
  }

  it(
    "leaves a GraphQL answer that has data alone",
    staged(async (stage) => {
      const partial = { errors: [{ extensions: { code: "THROTTLED" } }], data: { created: {} } }
      expect((await call(stage, { ...post, ...shop, steps: [answer(200, partial), 201] })).text).toBe(
        JSON.stringify(partial)
      )
    })
  )
})

it(
  "an ordinary success is handed over unread, and one that might be an error after its first bytes",
  staged(async (stage) => {
    await stage.client({}, () => new Response(stage.trickle(Infinity)))("https://api.test/graphql", { method: "POST" })
    await stage.client({}, () => new Response(stage.trickle('{"data":{', Infinity)))(shop.url!, { method: "POST" })
    expect(stage.now()).toBe(0)
  })
)
