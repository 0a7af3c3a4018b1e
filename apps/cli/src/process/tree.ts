import { readlinkSync } from "node:fs"
import { basename } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { orElse } from "./orElse.ts"
import { type Process, processTable, procFile } from "./processTable.ts"

/**
 * A command stays in Seawall's process group, or it could not use the terminal. So the processes that it starts
 * cannot be signalled as a group, and have to be found.
 */
export interface Tree {
  /** The run's private directory. Its name marks the environment, and the command's stderr is a pipe inside it. */
  readonly directory: string
  /** The command's parent, while it is alive. It is never signalled: it ends by itself once it has reaped the command. */
  readonly root: number | undefined
}

const marker = "SEAWALL_RUN"
const pollInterval = 20
/** Another user's process, or one stuck in the kernel, outlasts even SIGKILL. */
const killPatience = 2000

/** An enclosing run's mark is kept, so that it too can find the command. */
export const markOf = (directory: string): NodeJS.ProcessEnv => ({
  [marker]: [process.env[marker], basename(directory)].filter(Boolean).join(" ")
})

export const send = (pid: number, signal: NodeJS.Signals): boolean => orElse(() => process.kill(pid, signal), false)

/** A daemon that has left the session and let go of stderr, such as an ssh master, may serve others and is spared. */
const members = (directory: string, known: ReadonlySet<number | undefined>): Set<number> => {
  const table = processTable()
  const name = basename(directory)
  const ownSession = table.find(({ pid }) => pid === process.pid)?.session
  const isMarked = ({ pid, session }: Process): boolean =>
    orElse(() => readlinkSync(`/proc/${pid}/fd/2`), "").includes(name) ||
    (session === ownSession && procFile(pid, "environ").includes(name))
  const found = new Set(table.filter((each) => known.has(each.pid) || isMarked(each)).map(({ pid }) => pid))
  for (const member of found) for (const { parent, pid } of table) if (parent === member) found.add(pid)
  return found
}

/** Asks the tree to end, unless it has been `asked`, and kills what is left after `grace`. Gives the survivors. */
export const endTree = async (tree: Tree, grace: number, asked: boolean = false): Promise<ReadonlyArray<number>> => {
  let left = members(tree.directory, new Set([tree.root]))
  const signal = (name: NodeJS.Signals): void => left.forEach((pid) => pid !== tree.root && send(pid, name))
  if (!asked) signal("SIGTERM")
  // A stopped process acts on nothing else.
  for (const pid of left) send(pid, "SIGCONT")
  const killAt = performance.now() + grace
  while (left.size > 0 && performance.now() < killAt + killPatience) {
    if (performance.now() >= killAt) signal("SIGKILL")
    await pause(pollInterval)
    left = members(tree.directory, left)
  }
  return [...left].filter((pid) => pid !== tree.root)
}
