import { causesOf } from "@seawall/kernel/classify/causes"
import { textAt } from "@seawall/kernel/classify/fields"

const failedReads = new WeakSet<object>()
let watching = false

/**
 * When fetch follows a delivered POST's 303 to a closed port, its error is that of a POST that was never sent.
 * Only Node's diagnostics channel shows that the request which failed was a GET.
 */
export const watchRedirectedReads = (): void => {
  if (watching) return
  watching = true
  globalThis.process?.getBuiltinModule?.("node:diagnostics_channel").subscribe("undici:request:error", (message) => {
    const { error, request } = message as { readonly error: unknown; readonly request: { readonly method: string } }
    if (error instanceof Error && request.method === "GET") failedReads.add(error)
  })
}

/** A failure of fetch in Bun, in Deno or in a Node before 20.16, where that channel is silent or out of reach. */
const hidesHops = (link: object): boolean => {
  const message = textAt(link, "message") ?? ""
  return (
    /^https?:/.test(textAt(link, "path") ?? "") ||
    message.startsWith("error sending request") ||
    (message === "fetch failed" && globalThis.process?.getBuiltinModule === undefined)
  )
}

/** Whether the request that failed may have come after a write, so that its error says nothing of what that did. */
export const mayFollowWrite = (error: unknown): boolean =>
  causesOf(error).some((link) => failedReads.has(link) || hidesHops(link))
