import { spawn, spawnSync } from "node:child_process"
import { closeSync, constants, openSync, readSync, unlinkSync } from "node:fs"
import { type OnReadOpts, Socket, type SocketConstructorOpts } from "node:net"
import { codeOf } from "./write.ts"

/** Takes bytes that are valid only until its promise settles. */
export type Sink = (bytes: Uint8Array) => Promise<void>

/** A pipe from a command to a sink. It holds one buffer, so a slow sink slows the command. */
export interface Relay {
  /** The end to give to the command. */
  readonly inlet: number
  /** Why the sink failed, if it did. The command then finds its pipe closed, as it would without Seawall. */
  readonly failure: unknown
  /** Lets go of the inlet, once the command has its copy. */
  start(): void
  /** Passes on what is in the pipe now. True if no process can write more. */
  drain(): Promise<boolean>
  /** Leaves a `cat` to serve whatever still writes to the pipe, such as a daemon that the command started. */
  handOver(fd: number): void
  close(): void
}

const bufferSize = 64 * 1024
/** Enough to empty the largest pipe that Linux allows, and a limit on a writer that never stops. */
const readsPerDrain = 17

/** Finds the standard tools even if the caller has narrowed PATH. */
export const toolEnvironment = (): NodeJS.ProcessEnv => ({ PATH: `${process.env["PATH"] ?? ""}:/usr/bin:/bin` })

/** Node's own "pipes" are sockets, on which `> /dev/stderr` fails. */
const openPipe = (path: string): readonly [outlet: number, inlet: number] => {
  const made = spawnSync("mkfifo", [path], { env: toolEnvironment(), stdio: "ignore" })
  if (made.status !== 0) throw made.error ?? new Error(`cannot make a pipe at ${path}`)
  const ends = [openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), openSync(path, constants.O_WRONLY)] as const
  unlinkSync(path)
  return ends
}

export const openRelay = (path: string, sink: Sink): Relay => {
  const [outlet, inlet] = openPipe(path)
  const buffer = Buffer.allocUnsafe(bufferSize)
  let failure: unknown
  let passing = Promise.resolve()
  let draining = false

  const pass = (length: number): Promise<void> =>
    sink(buffer.subarray(0, length)).catch((error: unknown) => {
      failure = error
      socket.destroy()
    })

  const options: SocketConstructorOpts & { onread: OnReadOpts } = {
    fd: outlet,
    writable: false,
    onread: {
      buffer,
      callback(length) {
        passing = pass(length).then(() => {
          if (!draining && !socket.destroyed) socket.resume()
        })
        return false
      }
    }
  }
  const socket = new Socket(options)

  return {
    inlet,
    get failure() {
      return failure
    },
    start: () => closeSync(inlet),
    async drain() {
      draining = true
      socket.pause()
      await passing
      for (let reads = 0; reads < readsPerDrain && !socket.destroyed; reads++) {
        try {
          const length = readSync(outlet, buffer)
          if (length === 0) socket.destroy()
          else await pass(length)
        } catch (error) {
          if (codeOf(error) !== "EAGAIN") throw error
          break
        }
      }
      return socket.destroyed
    },
    handOver(fd) {
      if (socket.destroyed) return
      spawn("cat", { stdio: [outlet, fd, "ignore"], env: toolEnvironment(), detached: true }).on("error", () => {})
    },
    close: () => void socket.destroy()
  }
}
