/** All that the other packages may use of the core, besides its public modules. Users never import it. */
export { awaitGiven } from "./call/awaitGiven.ts"
export type { Abortable, Attempt, Credential, Engine, Plan, Started } from "./call/contract.ts"
export { checkOptions, engineOf, makeEngine } from "./call/engine.ts"
export { callersFrame, carryingFrame, enclosingFrame, inFrame, trackFramesAcrossAwaits } from "./call/currentFrame.ts"
export { Frame, inheritedDeadline, noteStrayWrite } from "./call/frame.ts"
export type { Refresher } from "./call/refresher.ts"
export { before, Cut } from "./call/supervise.ts"
export { TimeLimit } from "./call/timeLimit.ts"
export { currentTimers, sleepUntil, systemTimers, type Timer, type Timers, TimersKey, timersOf } from "./call/timers.ts"

export { Diagnosed } from "./errors/Diagnosed.ts"
export { spoken } from "./errors/messages.ts"
export { wordingOf } from "./errors/wordings.ts"
export { faultOf, classifyAsFaultNow } from "./errors/fault.ts"

export type { Destination } from "./gate/destination.ts"
export type { Gate } from "./gate/gate.ts"
export type { Gates } from "./gate/gates.ts"
export { Fleet } from "./gate/joinFleet.ts"
export type { Pass, Refusal } from "./gate/pass.ts"
export type * as Sharing from "./gate/sharing.ts"

export { type Overrides, readRunOptions, readWriteOptions, settingsOf } from "./options/settings.ts"
export * as validate from "./options/validate.ts"
export { refuse } from "./options/validate.ts"

export { fromBase64, toBase64 } from "./journal/base64.ts"
export { digest } from "./journal/fingerprint.ts"
export { makeMemoryStore } from "./journal/memoryStore.ts"
export { journalReaders } from "./journal/options.ts"
export type { SchemaReader } from "./journal/recording.ts"
export { makeService as makeJournal } from "./journal/service.ts"
export { Line, makeTurns, type Turns } from "./journal/turns.ts"

export { makeChain } from "./fallback/chain.ts"
export { streamUnder } from "./stream/stream.ts"

export { Listener, reportOf } from "./telemetry/telemetry.ts"
