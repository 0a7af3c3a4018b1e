import { afterAll, beforeAll, describe, it } from "vitest"
import { binaries, makePostgres, type Postgres } from "../../apps/bench/src/journal/postgres.ts"

export { clientAt } from "../../apps/bench/src/journal/postgres.ts"

/** A suite with its own PostgreSQL. Without one installed it is skipped, or in CI it fails. */
export const describeWithPostgres = (name: string, suite: (server: () => Postgres) => void) =>
  describe(name, () => {
    const programs = binaries
    if (programs === undefined) {
      return it("needs PostgreSQL's initdb and postgres", ({ skip }) => {
        if (process.env["CI"] === "true") throw new Error("PostgreSQL is not installed, and CI must test it.")
        skip("PostgreSQL is not installed")
      })
    }
    let server: Postgres
    beforeAll(() => (server = makePostgres(programs)).start())
    afterAll(() => server?.remove())
    suite(() => server)
  })
