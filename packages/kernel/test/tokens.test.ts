import { describe, expect, it } from "vitest"
import { seededRandom } from "../src/random.ts"
import { isSecretName, safeUrl, scrub, secretsOf } from "../src/redact.ts"

const hex = "5c1f0e7ab94d4c62a8e3d7b6019f24ce"
const mixed = "Zk3vQ9tLw0XbN7yRa2GhUe5M"
const uuid = "0b1c7e52-93af-4d06-8c1e-5a7f20d9be34"

describe("a token in a path", () => {
  it.each([
    ["/v2/§", mixed],
    ["/v3/§", hex],
    ["/§", uuid],
    ["/§/rpc", `${hex}0a1b2c3d`],
    ["/api/v9/webhooks/81234567/§/github", `${mixed}-_${mixed}`],
    ["/workflows/T01/A02/3456/§", mixed],
    ["/webhook/§", uuid],
    ["/trigger/door/with/key/§", "dK4-x9Rw_Pz7LmQ2vBn8Ys"],
    ["/trigger/door/with/key/§", "dX9-kLm_3Qp7Rt2Vw8Yz1A"],
    ["/hooks/§", "k3x9q7mzr4wb1ty8e6ncu5dj2h"],
    ["/downloads/§", mixed + mixed],
    ["/accounts/§", `sk_live_${mixed}`],
    ["/reset/§", "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln"]
  ])("%s is hidden in an address, in a message and in an echo", (path, token) => {
    const [url, safe] = [token, "[redacted]"].map((text) => `https://any.test${path.replace("§", text)}`)
    expect(safeUrl(url!)).toBe(safe)
    expect(scrub(`Request to ${url} failed`)).toBe(`Request to ${safe} failed`)
    expect(scrub(`Unknown: ${token}`, secretsOf({ url }))).toBe("Unknown: [redacted]")
  })

  it.each([
    `/v2.1/servers/${uuid}/action`,
    `/v2/image/${uuid}`,
    `/v3/projects/${hex}`,
    `/repos/ann/site/commits/${hex}0a1b2c3d`,
    `/v2/library/node/blobs/sha256:${hex}${hex}`,
    `/v1/payment_intents/pi_${mixed}/capture`,
    `/v1/responses/resp_${hex}`,
    "/order/507f1f77bcf86cd799439011",
    "/run/01ARZ3NDEKTSV4RRFFQ69G5FAV",
    "/channels/1234567890123456789012/messages",
    "/api/v1/namespaces/default/pods/billing-worker-66b6c48dd5-4jw2p",
    "/v2.1/os-keypairs/deploy-key-for-staging-2027",
    "/v1beta/models/gemini-2.5-flash-preview-05-20:streamGenerateContent",
    "/model/us.anthropic.claude-3-5-sonnet-20241022-v2%3A0/converse",
    "/backup/db-20270104T120000Z.tar.gz",
    "/DescribeReservedInstancesOfferings"
  ])("is not seen in %s", (path) => expect(safeUrl(`https://any.test${path}`)).toBe(`https://any.test${path}`))

  const lower = "abcdefghijklmnopqrstuvwxyz"
  const base62 = `${lower}${lower.toUpperCase()}0123456789`
  it.each([
    ["hex", "0123456789abcdef", 32],
    ["base 36", `${lower}0123456789`, 26],
    ["base 62", base62, 24],
    ["base 64", `${base62}-_`, 43]
  ])("is found 999 times in 1,000 when it is random %s", (_, alphabet, length) => {
    const random = seededRandom(1)
    const tokens = Array.from({ length: 2000 }, () =>
      Array.from({ length }, () => alphabet[Math.floor(random() * alphabet.length)]).join("")
    )
    expect(
      tokens.filter((token) => safeUrl(`https://any.test/v2/${token}`).includes(token)).length
    ).toBeLessThanOrEqual(2)
  })
})

describe("a value from the request's body", () => {
  it.each(["m1.small", "tiny", "general-purpose-8cpu-32gb-local-ssd"])(
    "stays readable if it is the name %s",
    (name) => {
      const data = { flavor: { name, ram: 512 } }
      for (const body of [data, JSON.stringify(data)]) {
        const message = `Flavor with name '${name}' already exists.`
        expect(scrub(message, secretsOf({ body }))).toBe(message)
      }
    }
  )

  it.each([
    { name: "Ann Example" },
    { name: "ann@mail.test" },
    { id: hex },
    { id: "123-45-6789" },
    { secretRef: "a-1-b" }
  ])("is hidden in %j", (data) => {
    const secrets = secretsOf({ body: JSON.stringify(data) })
    expect(scrub(`Bad ${Object.values(data).join()}`, secrets)).toBe("Bad [redacted]")
  })
})

it("knows the names of credentials from those of other headers", () => {
  const secret = ["X-Pwd", "x-jwt", "x-github-otp", "sig", "x-access-tokens", "Proxy-Authorization", "x-csrf"]
  const other = ["X-Idempotency-Key", "x-ratelimit-remaining-tokens", "accept", "x-design", "x-shipping"]
  expect([...secret, ...other].filter(isSecretName)).toEqual(secret)
})
