import { spawn } from "node:child_process"
import { toolEnvironment } from "./programs.ts"

/** The numbers of inotify_init1 and inotify_add_watch. */
const systemCalls: Readonly<Record<string, string>> = { x64: "294 254", arm64: "26 27", riscv64: "26 27" }

// Says when the watches stand, then answers each line on its stdin.
const script = `
($init, $add, @paths) = @ARGV; $| = 1;
($fd = syscall($init + 0, 2048)) >= 0 and open(EVENTS, "<&=", $fd) or exit;
syscall($add + 0, $fd, $_, 1) >= 0 or exit for @paths;
print "ready\\n";
print sysread(EVENTS, $event, 4096) ? "read\\n" : "unread\\n" while <STDIN>`

export interface ReadWatch {
  /** Whether anything has taken bytes from the pipes since the last call. Nothing if that cannot be known. */
  wasRead(): Promise<boolean | undefined>
  close(): void
}

/**
 * Watches pipes without touching them: to read ahead would take the next line from a `while read` loop. Linux reports
 * reads of a pipe only through inotify, and neither Node nor a shell can ask for those events. So this borrows the
 * system's perl, if there is one.
 */
export const watchReads = async (descriptors: ReadonlyArray<number>): Promise<ReadWatch> => {
  const calls = process.platform === "linux" ? systemCalls[process.arch] : undefined
  if (calls === undefined) return { wasRead: async () => undefined, close: () => {} }

  const paths = descriptors.map((fd) => `/proc/${process.pid}/fd/${fd}`)
  const perl = spawn("perl", ["-e", script, ...calls.split(" "), ...paths], {
    stdio: ["pipe", "pipe", "ignore"],
    env: toolEnvironment(),
    // Out of reach of signals to the group.
    detached: true
  }).on("error", () => {})
  perl.stdin.on("error", () => {})
  const answers = perl.stdout.setEncoding("latin1")[Symbol.asyncIterator]()
  await answers.next()

  return {
    async wasRead() {
      perl.stdin.write("\n")
      const { done, value } = await answers.next()
      return done ? undefined : value === "read\n"
    },
    close: () => void perl.stdin.end()
  }
}
