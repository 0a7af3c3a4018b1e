import { constants } from "node:os"
import type { Signal } from "../Ending.ts"

/** They end the retries. */
export const stopSignals: ReadonlyArray<NodeJS.Signals> = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]
export const forwardedSignals: ReadonlyArray<NodeJS.Signals> = [...stopSignals, "SIGUSR1", "SIGUSR2"]
/** The same, as a shell's `trap` takes them. */
export const trappedSignals: string = forwardedSignals.map((signal) => signal.slice(3)).join(" ")

export const hasName = (signal: Signal): signal is NodeJS.Signals => signal in constants.signals

export const signalNumber = (signal: Signal): number =>
  hasName(signal) ? constants.signals[signal] : Number(signal.slice(3))

export const signalNamed = (number: number): Signal =>
  (Object.keys(constants.signals) as Array<Signal>).find((signal) => signalNumber(signal) === number) ?? `SIG${number}`
