import { Effect } from "effect"
import { storeContract } from "./contract.ts"
import { sqlStoreOn } from "./places.ts"
import { clientAt, describeWithPostgres } from "./postgres.ts"

describeWithPostgres("the SQL store on PostgreSQL", (server) => {
  let tables = 0
  storeContract(Effect.sync(() => sqlStoreOn(clientAt(server().host), `journal_${tables++}`)))
})
