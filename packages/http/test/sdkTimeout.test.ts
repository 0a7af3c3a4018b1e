import { expect, it } from "vitest"
import { hang, staged } from "./stage.ts"

it(
  "ends a hung write before its SDK's ten minutes are up, since the SDK would send it again",
  staged(async (stage) => {
    const fetch = stage.client({ profile: "openai" }, hang)
    const response = await fetch("https://api.test/v1/batches", { method: "POST", body: "{}" })
    expect([stage.now(), stage.sent.length]).toEqual([540_000, 1])
    expect(response.headers.get("seawall-finished")).toBe("OutcomeUnknownError")
  })
)
