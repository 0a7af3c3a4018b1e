import { chainOf } from "@seawall/kernel/classify/chain"

const failedReads = new WeakSet<object>()
let watching = false

/**
 * When fetch follows a delivered POST's 303 to a closed port, its error is that of a POST that was never sent.
 * Only Node's diagnostics channel shows that the request which failed was a GET.
 */
export const watchLastHops = (): void => {
  if (watching) return
  watching = true
  globalThis.process?.getBuiltinModule?.("node:diagnostics_channel").subscribe("undici:request:error", (message) => {
    const { error, request } = message as { readonly error: unknown; readonly request: { readonly method: string } }
    if (error instanceof Error && request.method === "GET") failedReads.add(error)
  })
}

/** Whether a read failed. Inside a write, that says nothing of what the write itself did. */
export const failedOnRead = (error: unknown): boolean => chainOf(error).some((link) => failedReads.has(link))
