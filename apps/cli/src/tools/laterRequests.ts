// A tool may send more requests after its create. An error of one of those does not prove that nothing was created.
import { failedElsewhere } from "@seawall/kernel/classify/transport"
import { has, readArguments } from "./arguments.ts"
import { openstackCommand } from "./creates.ts"
import { curlPlan } from "./curl.ts"
import { psqlPlan } from "./psql.ts"
import { readStderr, statusLine } from "./stderr.ts"
import type { ToolUse } from "./instructions.ts"
import { wgetPlan } from "./wget.ts"

/** An id where it stands for a resource: after its collection in an address, or in "No server found for". */
const resourceId = /(?:([a-z]{1,40})s\/|No (\w{1,40}) (?:found for |with a name or ID of '))([\da-f]{8}-[\da-f-]{27})/gi

/** Whether an error names a resource of the kind being created, by an id that the command was not given. */
const namesTheNewResource = (args: ReadonlyArray<string>, lines: ReadonlyArray<string>): boolean => {
  const [verb, noun] = openstackCommand(readArguments("openstack", args)).split(" ").toReversed()
  const given = new Set(args)
  const isNew = ([, collection, kind, id]: RegExpMatchArray): boolean =>
    (collection ?? kind)?.toLowerCase() === noun && !given.has(id!)
  return verb === "create" && lines.some((line) => [...line.matchAll(resourceId)].some(isNew))
}

/** Whether the last error is of a later request than a create that may have gone through, whatever its status. */
export const wentOn = ({ args, program }: ToolUse, lines: ReadonlyArray<string>): boolean => {
  // The readers of these have weighed all the lines together already.
  if (program === "terraform" || program === "docker") return false
  // openstack and wget send a request again if the connection drops, and kubectl carries on with the next object.
  if (lines.some((line) => readStderr(line, 0)?.diagnosis.mayHaveApplied)) return true
  if (program === "curl") return curlPlan(args).several
  if (program === "wget") return wgetPlan(args).several
  if (program === "psql")
    return !psqlPlan(args).atomic && !lines.some((line) => line.startsWith("psql: error: connection to server "))
  if (program === "openstack") return namesTheNewResource(args, lines)
  if (program !== "gh") return false
  const later = args.includes("release") ? /\/releases\/\d/ : /^pull request update failed: /
  return lines.some((line) => later.test(line))
}

const mayHaveRedirected = (url: string, lines: ReadonlyArray<string>): boolean => {
  const statuses = lines.flatMap((line) => statusLine.exec(line)?.[1] ?? [])
  if (statuses.length > 0) return statuses.some((status) => status.startsWith("3"))
  const unreached = /curl: \(\d+\) (?:Failed to connect to (\S+) port (\d+)|Could not resolve host: (\S+))/
  const [, host, port, name] = unreached.exec(lines.findLast((line) => unreached.test(line)) ?? "") ?? []
  const hostname = host ?? name
  return hostname === undefined || !URL.canParse(url) || failedElsewhere({ hostname, port: Number(port) }, url)
}

/** Whether the tool has more to send once its create has gone through, with errors that look like the create's. */
export const mayGoOn = ({ args, program }: ToolUse, lines: ReadonlyArray<string>): boolean => {
  switch (program) {
    case "curl": {
      const { followsRedirects, urls } = curlPlan(args)
      const lacksFile = lines.some((line) => line.startsWith("curl: (26) "))
      return followsRedirects && !lacksFile && mayHaveRedirected(urls[0] ?? "", lines)
    }
    case "wget": {
      const { followsRedirects, urls } = wgetPlan(args)
      // In full it announces each request. With -nv it names the address of an error status, and no other.
      const requests = lines.filter((line) => /^--\d{4}-.*-- /.test(line))
      const stayed = requests.length > 0 ? requests.length === 1 : lines.includes(`${urls[0]}:`)
      return followsRedirects && !stayed
    }
    case "openstack": {
      const read = readArguments(program, args)
      const command = openstackCommand(read)
      // Nova takes tags with the create, and Neutron in a request of their own.
      const tagsLater = has(read, /^--tag$/) && command !== "server create"
      // A snapshot is asked of Nova, and then looked up in Glance.
      const isSnapshot = /^server (?:image|backup) create$/.test(command)
      return tagsLater || has(read, /^--wait$/) || (isSnapshot && !lines.some((line) => line.includes("/servers")))
    }
    case "gh":
      return args.includes("issue") && has(readArguments(program, args), /^(?:-p|--project)$/)
    case "kubectl":
      // A file may hold several objects.
      return args.includes("--wait") || lines.some((line) => line.includes('error when creating "'))
    default:
      return args.includes("--wait")
  }
}
