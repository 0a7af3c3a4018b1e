import { type ChildProcess, fork, spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { type AddressInfo, createServer } from "node:net"
import type { Tasks } from "./member.ts"

export interface Server {
  readonly url: string
  readonly process: ChildProcess
}

export const hasRedis = (): boolean => spawnSync("redis-server", ["--version"]).status === 0

/** A Redis of the benchmark's own, on a free port. */
export const startRedis = async (): Promise<Server> => {
  const spare = createServer().listen(0, "127.0.0.1")
  await once(spare, "listening")
  const { port } = spare.address() as AddressInfo
  await new Promise((resolve) => spare.close(resolve))
  const child = spawn("redis-server", [
    "--port",
    `${port}`,
    "--bind",
    "127.0.0.1",
    "--save",
    "",
    "--dbfilename",
    `none-${port}.rdb`
  ])
  let log = ""
  await new Promise<void>((resolve, reject) => {
    child.stdout.on("data", (chunk) => (log += chunk).includes("Ready to accept connections") && resolve())
    child.once("error", reject).once("exit", () => reject(new Error(log)))
  })
  return { url: `redis://127.0.0.1:${port}`, process: child }
}

export class Member {
  readonly process: ChildProcess = fork(new URL("member.ts", import.meta.url))

  run<Task extends keyof Tasks>(
    task: Task,
    ...values: Parameters<Tasks[Task]>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    return new Promise((resolve, reject) => {
      const died = (): void => reject(new Error(`A member died during "${task}".`))
      this.process.once("exit", died).once("message", ([result]: [never]) => {
        this.process.off("exit", died)
        resolve(result)
      })
      this.process.send([task, ...values])
    })
  }
}
