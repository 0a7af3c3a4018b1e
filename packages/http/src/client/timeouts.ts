/** How long a request may take when the user gave no `timeout`. Whatever bare fetch completes must complete. */
import type { Overrides } from "@seawall/core/adapter"
import type { Profile } from "@seawall/kernel/classify/profiles"
import type { AnswerTimes } from "@seawall/kernel/control/EndpointHealth"
import { sizeOf } from "./body.ts"
import type { Outgoing } from "./Outgoing.ts"

/** Node's fetch allows 300 s of silence, and checks only about once a second. */
const longestSilence = 305_000

/** A write ends before its SDK's timeout does, so that the caller learns of the doubt and a lookup can settle it. */
const shareForWrite = 0.9

/** The silence allowed before the headers, and between the chunks of a body. */
export const defaultSilence = (profile: Profile | undefined, write: boolean): number =>
  profile?.timeout === undefined ? longestSilence : profile.timeout * (write ? shareForWrite : 1)

/** Bytes a second: a 64 kbit/s line. */
const slowestUpload = 8000

/** No client shows how much of a buffer or a file it has sent, so the time to send it is allowed for in advance. */
export const timeToUpload = ({ body }: Outgoing): number => Math.floor(sizeOf(body) / slowestUpload) * 1000

/**
 * A silent read may have a dead connection, or may be a slow report. A timeout would kill the slow report, so a second
 * copy is sent after a minute instead, and the first answer wins.
 */
export const secondCopy: NonNullable<Overrides["hedge"]> = { after: 60_000, extraLoad: 1 }

/** With several endpoints the copy goes to another, as soon as the first is overdue and while there is time for it. */
export const copyElsewhere = ({ overdueAfter }: AnswerTimes, deadline: number): NonNullable<Overrides["hedge"]> => ({
  after: Math.min(overdueAfter, deadline / 2),
  extraLoad: 1
})
