/** The names of @effect/platform-node for Effect 3 that the tests use. */
import { NodeHttpClient as Client } from "@effect/platform-node"
import { OutgoingMessage } from "node:http"
import { nodeIsTooOld } from "../major.ts"

export * from "@effect/platform-node"

// Effect 4's server turns this check on, and Node 20 then drops replies whose length is right.
if (nodeIsTooOld)
  Object.defineProperty(OutgoingMessage.prototype, "strictContentLength", { get: () => false, set() {} })

export const NodeHttpClient = {
  ...Client,
  layer: Client.layerNodeHttp,
  layerWithoutAgent: Client.layerNodeHttpNoAgent,
  makeAgentLayer: Client.layerAgentOptions
}
