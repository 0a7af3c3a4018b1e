/** Whether a request to a model can change anything, which a repeat would then do again. */
import { at, isObject, textAt } from "../fields.ts"

/**
 * Tools that the caller runs itself, and the provider's own that only read. Any other, such as an MCP server or a
 * hosted shell, may have effects. Anthropic ends its types with a date.
 */
const harmlessType =
  /^(?:function|custom|namespace|computer|computer_use_preview|local_shell|apply_patch|bash|text_editor|memory|web_search(?:_preview|_premium)?|web_fetch|x_search|browser_search|file_search|tool_search(?:_tool_(?:regex|bm25))?|image_generation)(?:_\d[\d_]{7,9})?$/

/** Gemini and Bedrock name a tool by its field, which Gemini also takes in snake case. */
const harmlessField =
  /^(?:function_?declarations|google_?search(?:_?retrieval)?|enterprise_?web_?search|google_?maps|url_?context|file_?search|retrieval|code_?execution|computer_?use|toolSpec|cachePoint)$/i

const isHarmless = (tool: unknown): boolean => {
  if (!isObject(tool)) return true
  const type = textAt(tool, "type")
  if (type === "shell") return (at(tool, "environment", "type") ?? "local") === "local"
  if (type !== undefined) return harmlessType.test(type)
  // A function for Anthropic needs no type.
  return "input_schema" in tool || Object.entries(tool).every(([name, value]) => !value || harmlessField.test(name))
}

/** These store something, or refer to something stored that may declare tools of its own. */
const storingFields = [
  "background",
  "conversation",
  "container",
  "agent",
  "agent_id",
  "cachedContent",
  "cached_content"
]

/** Under these are the user's own schemas and data, where "tools" may mean anything. */
export const usersFields: RegExp =
  /^(?:parameters|parametersJsonSchema|input_?schema|schema|json|args|response|metadata)$/i

export const hasEffects = (request: object): boolean => {
  if (storingFields.some((field) => at(request, field)) || at(request, "prompt", "id") !== undefined) return true
  // Tools may be declared anywhere: in a namespace, a tool configuration or an item of the conversation.
  const pending = [request]
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const type = at(node, "type")
    if (type === "mcp_approval_response") return true
    if (type === "tool_use" || type === "mcp_list_tools") continue
    for (const [field, value] of Object.entries(node)) {
      if (!isObject(value) || usersFields.test(field)) continue
      if (field === "tools" && ![value].flat().every(isHarmless)) return true
      if ((field === "mcp_servers" || field === "connectors") && Object.keys(value).length > 0) return true
      pending.push(value)
    }
  }
  return false
}
