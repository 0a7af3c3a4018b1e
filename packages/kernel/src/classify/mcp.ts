/** The Model Context Protocol, in which every message is a POST: https://github.com/modelcontextprotocol/typescript-sdk */
import { at, parseJson, textAt } from "./fields.ts"

const read =
  /^(?:(?:tools|prompts|resources|resources\/templates|tasks)\/list|resources\/(?:read|subscribe|unsubscribe)|prompts\/get|tasks\/(?:get|result)|completion\/complete|logging\/setLevel|notifications\/initialized)$/

/** Other JSON-RPC servers have methods of these names too. */
const handshake = /^(?:initialize|ping)$/

type Headers = Readonly<Record<string, string>>

const inSession = (headers: Headers): boolean => "mcp-protocol-version" in headers || "mcp-session-id" in headers

/** A read is a short message. Longer bodies are not looked at. */
export const longestMcpRead = 16 * 1024

/** Whether a POST is an MCP message that changes nothing. `tools/call` is not one. */
export const isMcpRead = (json: string, headers: Headers): boolean => {
  if (!json.includes('"jsonrpc"')) return false
  const messages = [parseJson(json)].flat()
  return (
    messages.length > 0 &&
    messages.every((message) => {
      const method = textAt(message, "method") ?? ""
      const isMcp = inSession(headers) || at(message, "params", "protocolVersion") !== undefined
      return read.test(method) || (isMcp && handshake.test(method))
    })
  )
}

/** Whether an event stream is a session's channel for notifications. The older transport starts it with `endpoint`. */
export const isMcpChannel = (method: string, headers: Headers, firstEvent: string | undefined): boolean =>
  method === "GET" && (inSession(headers) || firstEvent === "endpoint")
