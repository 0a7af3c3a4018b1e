/** The names of @effect/platform-node for Effect 3 that the tests use. */
import { NodeHttpClient as Client } from "@effect/platform-node"

export * from "@effect/platform-node"

export const NodeHttpClient = {
  ...Client,
  layer: Client.layerNodeHttp,
  layerWithoutAgent: Client.layerNodeHttpNoAgent,
  makeAgentLayer: Client.layerAgentOptions
}
