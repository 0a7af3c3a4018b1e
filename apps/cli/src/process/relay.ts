import { spawn, spawnSync } from "node:child_process"
import { closeSync, constants, openSync, readSync, unlinkSync } from "node:fs"
import { type OnReadOpts, Socket, type SocketConstructorOpts } from "node:net"
import { toolEnvironment } from "./programs.ts"
import { codeOf } from "./write.ts"

/** Takes bytes that are valid only until its promise settles. */
export type Sink = (bytes: Buffer) => Promise<void>

/** A pipe from a command to a sink. It holds one buffer, so a slow sink slows the command. */
export interface Relay {
  /** The end to give to the command. */
  readonly inlet: number
  /** Why the sink failed, if it did. The command then finds its pipe closed, as it would without Seawall. */
  readonly failure: unknown
  /** Lets go of the inlet, so that the pipe ends when the command's processes have closed it. */
  release(): void
  /** Passes on what is in the pipe now. True if no process can write more. */
  drain(): Promise<boolean>
  /** Leaves a `cat` to serve whatever still writes to the pipe, such as a daemon that the command started. */
  handOver(fd: number): void
  close(): void
}

/** The largest pipe that Linux allows. One read therefore empties the pipe, and never splits a short write. */
const bufferSize = 1 << 20

/** Makes a named pipe, because Node's own "pipes" are sockets, on which `> /dev/stderr` fails. */
export const openRelay = (path: string, sink: Sink): Relay => {
  const made = spawnSync("mkfifo", [path], { env: toolEnvironment(), stdio: "ignore" })
  if (made.status !== 0) throw made.error ?? new Error(`cannot make a pipe at ${path}`)
  const outlet = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
  const inlet = openSync(path, constants.O_WRONLY)
  const buffer = Buffer.allocUnsafe(bufferSize)
  let failure: unknown
  let passing = Promise.resolve()
  let draining = false

  const pass = (length: number): Promise<void> =>
    sink(buffer.subarray(0, length)).catch((error: unknown) => {
      failure = error
      socket.destroy()
    })
  const callback = (length: number): boolean => {
    passing = pass(length).then(() => {
      if (!draining && !socket.destroyed) socket.resume()
    })
    return false
  }
  const options: SocketConstructorOpts & { onread: OnReadOpts } = {
    fd: outlet,
    writable: false,
    onread: { buffer, callback }
  }
  const socket = new Socket(options)

  const passOnce = async (): Promise<void> => {
    try {
      const length = socket.destroyed ? 0 : readSync(outlet, buffer)
      if (length === 0) socket.destroy()
      else await pass(length)
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error
    }
  }

  return {
    inlet,
    get failure() {
      return failure
    },
    release: () => closeSync(inlet),
    async drain() {
      draining = true
      socket.pause()
      // The first read empties the pipe, and the second finds its end.
      await passing.then(passOnce).then(passOnce)
      return socket.destroyed
    },
    handOver(fd) {
      if (socket.destroyed) return
      spawn("cat", { stdio: [outlet, fd, "ignore"], env: toolEnvironment(), detached: true }).on("error", () => {})
    },
    close() {
      socket.destroy()
      unlinkSync(path)
    }
  }
}
