import { spawn, spawnSync } from "node:child_process"
import { closeSync, constants, openSync, readSync, rmSync } from "node:fs"
import { type OnReadOpts, Socket, type SocketConstructorOpts } from "node:net"
import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises"
import { orElse } from "./orElse.ts"
import { toolEnvironment } from "./programs.ts"

/** Takes bytes that are valid only until its promise settles. */
export type Sink = (bytes: Buffer) => Promise<void>

/** A pipe from a command to a sink. It holds one buffer, so a slow sink slows the command. */
export interface Relay {
  /** The end to give to the command. */
  readonly inlet: number
  /** Lets go of the inlet, and waits a little for the end of the output. */
  release(): Promise<unknown>
  /**
   * Passes on what is left. Whatever still writes, such as a daemon, gets a `cat` to `heir`. Gives the sink's error if
   * it failed: the command has then found its pipe closed, as it would without Seawall.
   */
  finish(heir: number | undefined): Promise<unknown>
}

/** The largest pipe that Linux allows. One read therefore empties the pipe, and never splits a short write. */
const bufferSize = 1 << 20
/** How long a helper, such as the `tee` in `2> >(tee log)`, may trail its command. */
const linger = 200

/** Node's own "pipes" are sockets, on which `> /dev/stderr` fails. */
export const makePipe = (path: string): void => {
  rmSync(path, { force: true })
  const made = spawnSync("mkfifo", [path], { env: toolEnvironment(), stdio: "ignore" })
  if (made.status !== 0) throw made.error ?? new Error(`cannot make a pipe at ${path}`)
}

const readerOf = (fd: number, onread: OnReadOpts): Socket =>
  new Socket({ fd, writable: false, onread } as SocketConstructorOpts)

/**
 * Whether a read would return at once. It takes nothing: given no room to read into, libuv reports ENOBUFS as soon as
 * the descriptor is readable. It closes any descriptor but a standard one.
 */
export const isReadable = async (fd: number): Promise<boolean> => {
  const socket = readerOf(fd, { buffer: Buffer.alloc(0), callback: () => false }).on("error", () => {})
  // The event loop polls between two turns.
  await nextTurn().then(nextTurn)
  const readable = socket.destroyed
  socket.destroy()
  return readable
}

export const openRelay = (path: string, sink: Sink): Relay => {
  makePipe(path)
  const outlet = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
  const inlet = openSync(path, constants.O_WRONLY)
  const buffer = Buffer.allocUnsafe(bufferSize)
  let failure: unknown
  let passing: Promise<unknown> = Promise.resolve()
  let finishing = false

  const pass = (length: number): Promise<void> =>
    sink(buffer.subarray(0, length)).catch((error: unknown) => {
      failure = error
      socket.destroy()
    })
  const callback = (length: number): boolean => {
    passing = pass(length).then(() => finishing || socket.destroyed || socket.resume())
    return false
  }
  const passNow = async (): Promise<unknown> => {
    // The read fails if the pipe is empty and still open.
    const length = socket.destroyed ? 0 : orElse(() => readSync(outlet, buffer), undefined)
    return length === 0 ? socket.destroy() : length && pass(length)
  }
  const socket = readerOf(outlet, { buffer, callback })
  const closed = new Promise((resolve) => socket.on("close", resolve))

  return {
    inlet,
    release() {
      closeSync(inlet)
      return Promise.race([closed, passing.then(() => pause(linger))])
    },
    async finish(heir) {
      finishing = true
      socket.pause()
      // The first read empties the pipe, and the second finds its end.
      await passing.then(passNow).then(passNow)
      if (!socket.destroyed && heir !== undefined)
        spawn("cat", { stdio: [outlet, heir, "ignore"], env: toolEnvironment(), detached: true }).on("error", () => {})
      socket.destroy()
      return failure
    }
  }
}
