/** What a request to a model names that exists only where it was stored. */
import { at, isObject } from "../fields.ts"
import { usersFields } from "./tools.ts"

const idField =
  /^(?:previous_response_id|conversation|container|container_id|agent_id|file_ids?|vector_store_ids|cached_?content|file_?search_?store_?names)$/i

/** Only the account that made a piece of reasoning can read it, even if it is sent whole. */
const storedItems: ReadonlySet<unknown> = new Set(["item_reference", "reasoning", "compaction"])

const isId = (value: unknown): value is string => typeof value === "string" && value !== ""

/** The ids of the stored responses, conversations, files, caches and prompts that a request's JSON names. */
export const storedNames = (request: object): ReadonlyArray<string> => {
  const names: Array<unknown> = [at(request, "prompt", "id")]
  const pending = [request]
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const type = at(node, "type")
    if (type === "tool_use") continue
    if (storedItems.has(type)) names.push(at(node, "id"))
    for (const [field, value] of Object.entries(node)) {
      if (idField.test(field)) for (const each of [value].flat()) names.push(at(each, "id") ?? each)
      else if (/^file_?uri$/i.test(field) && /\/v1\w*\/files\//.test(String(value))) names.push(value)
      else if (isObject(value) && !usersFields.test(field)) pending.push(value)
    }
  }
  return names.filter(isId)
}
