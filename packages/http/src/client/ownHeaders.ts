/** Some SDKs let a request have headers of its own, and nothing else. These are read, and never sent. */
import { endpointHeader } from "./endpoints/Roster.ts"
import { merged } from "./merged.ts"
import type { RequestOptions } from "./options.ts"

const userHeader = "seawall-user"
const priorityHeader = "seawall-priority"

export const ownHeaders: ReadonlyArray<string> = [userHeader, priorityHeader, endpointHeader]

/** The request's own options take precedence, since a header may have been forwarded from someone else. */
export const withHeaderOptions = <Response>(
  options: RequestOptions<Response>,
  { [priorityHeader]: priority, [userHeader]: user }: Readonly<Record<string, string>>
): RequestOptions<Response> =>
  (user ?? priority) === undefined
    ? options
    : merged(options, { user: options.user ?? user, priority: options.priority ?? (priority as "background") })
