// The other files test ioredis 5. This runs them again with 6, which speaks RESP3.
import { Redis } from "ioredis"
import { expect, it, vi } from "vitest"
import "./failover.test.ts"
import "./policies.test.ts"
import "./faults.test.ts"
import "./stores.test.ts"

vi.mock("ioredis", () => import("ioredis6"))

it("runs on ioredis 6", () => expect(new Redis({ lazyConnect: true }).options).toMatchObject({ protocol: 3 }))
