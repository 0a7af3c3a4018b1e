import { spoken } from "@seawall/core/adapter"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { isatty } from "node:tty"
import { clearLine, queueOnStderr, stderr } from "./process/write.ts"

/** One of Seawall's own messages. With `--json` it is printed whole, and otherwise only its `message`. */
export interface Report {
  readonly event: "retry" | "check" | "waiting" | "replay" | "done" | "stop" | "warning" | "error"
  readonly message: string
  /** Milliseconds until the next attempt. A terminal counts them down. */
  readonly wait?: number
  /** Not even `--quiet` hides it. */
  readonly vital?: boolean
  readonly [field: string]: unknown
}

export interface Reporter {
  say(report: Report): void
  /** Notes what a command wrote to stderr, so that a message starts on a line of its own. */
  follow(text: string): void
  /** Ends the countdown and writes what is queued, so that a command can have stderr. */
  readonly flush: Effect.Effect<void>
}

export interface ReporterOptions {
  readonly quiet: boolean
  readonly json: boolean
}

export const makeReporter = ({ json, quiet }: ReporterOptions): Effect.Effect<Reporter, never, Scope.Scope> =>
  Effect.suspend(() => {
    const counts = !json && isatty(stderr) && process.env["TERM"] !== "dumb"
    let midLine = false
    let countdown: NodeJS.Timeout | undefined

    const write = (text: string): void => void queueOnStderr(text)
    const countDownTo = (time: number): void => {
      const left = Math.max(time - performance.now(), 0)
      const seconds = Math.ceil(left / 1000)
      write(`${clearLine}seawall: next attempt in ${seconds < 120 ? `${seconds} s` : spoken(left)} `)
      countdown = setTimeout(countDownTo, (left % 1000) + 1 + (left === 0 ? 1000 : 0), time)
    }
    const endCountdown = (): void => {
      if (countdown !== undefined) write(clearLine)
      clearTimeout(countdown)
      countdown = undefined
    }

    const reporter: Reporter = {
      say({ vital, ...report }) {
        if (quiet && !vital) return
        endCountdown()
        const line = json ? JSON.stringify({ time: new Date(), ...report }) : `seawall: ${report.message}`
        write(`${midLine ? "\n" : ""}${line}\n`)
        midLine = false
        if (counts && report.wait !== undefined && report.wait >= 1000) countDownTo(performance.now() + report.wait)
      },
      follow(text) {
        if (text !== "") midLine = !text.endsWith("\n")
      },
      flush: Effect.promise(() => {
        endCountdown()
        return queueOnStderr("")
      })
    }
    // After a signal, a reader that has stalled must not keep Seawall alive.
    return Effect.acquireRelease(Effect.succeed(reporter), () =>
      Effect.ignore(Effect.timeout(Effect.interruptible(reporter.flush), "500 millis"))
    )
  })
