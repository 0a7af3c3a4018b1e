// Builds what tsdown.config.ts describes. tsdown's own command warns on Node 20, which the pinned version supports.
import { build } from "tsdown"

await build({ logLevel: "error" })
