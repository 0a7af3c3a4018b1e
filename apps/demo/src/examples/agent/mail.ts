// An MCP server that sends email, and loses its first reply.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js"
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js"
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js"
import { z } from "zod"
import { listen, type Listening } from "../loopback.ts"

export const startMail = async (): Promise<Listening & { readonly sent: ReadonlyArray<string> }> => {
  const sent: Array<string> = []
  const listening = await listen("/mcp", async (body, request, response) => {
    if (request.method !== "POST") return void response.writeHead(405).end()
    const server = new McpServer({ name: "mail", version: "1.0.0" })
    server.registerTool("send_email", { inputSchema: { to: z.string(), text: z.string() } }, ({ to }) => {
      if (sent.push(to) === 1) {
        console.log("  mail: sent, but the reply is lost")
        response.destroy()
      }
      return { content: [{ type: "text", text: `Sent to ${to}.` }] }
    })
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true })
    await server.connect(transport as Transport)
    await transport.handleRequest(request, response, body)
  })
  return { ...listening, sent }
}
