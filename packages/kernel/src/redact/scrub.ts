import { compact } from "../classify/fields.ts"
import type { Diagnosis } from "../classify/Diagnosis.ts"
import { markShapes } from "./shapes.ts"

const blank = "[redacted]"

/** A secret this short is blanked only where it stands alone, not inside a longer word. */
const shortSecret = 8

/** Servers often quote only part of a long value. It is found by its pieces of this length. */
const pieceLength = 16

/** Prose shares short runs by chance, so a run from the middle of a value has to be this long. */
const shortestInnerRun = 24

/** Text is searched a little past where it is cut, so that the cut leaves no start of a secret. */
const lookAhead = 600

const isWordCharacter = (character: string | undefined): boolean =>
  character !== undefined && /[\p{L}\d]/u.test(character)

const markWhole = (text: string, secret: string, hidden: Uint8Array): void => {
  for (let start = text.indexOf(secret); start >= 0; start = text.indexOf(secret, start + secret.length)) {
    const end = start + secret.length
    const insideWord =
      (isWordCharacter(secret[0]) && isWordCharacter(text[start - 1])) ||
      (isWordCharacter(secret.at(-1)) && isWordCharacter(text[end]))
    if (secret.length >= shortSecret || !insideWord) hidden.fill(1, start, end)
  }
}

/** Where each piece of the text first occurs. */
const piecesOf = (text: string): ReadonlyMap<string, number> => {
  const pieces = new Map<string, number>()
  for (let start = text.length - pieceLength; start >= 0; start--)
    pieces.set(text.slice(start, start + pieceLength), start)
  return pieces
}

const sharedRuns = (text: string, secret: string, pieces: ReadonlyMap<string, number>, runs: Set<string>): void => {
  let covered = 0
  for (let offset = 0; offset + pieceLength <= secret.length; offset += pieceLength) {
    const found = offset < covered ? undefined : pieces.get(secret.slice(offset, offset + pieceLength))
    if (found === undefined) continue
    let before = 0
    let after = pieceLength
    while (before < Math.min(found, offset - covered) && text[found - before - 1] === secret[offset - before - 1])
      before++
    while (found + after < text.length && text[found + after] === secret[offset + after]) after++
    if (offset === 0 || before + after >= shortestInnerRun) runs.add(text.slice(found - before, found + after))
    covered = offset + after
  }
}

/** The text with the secrets, long parts of them, and whatever looks like a credential or a query blanked out. */
export const scrub = (whole: string, secrets: ReadonlyArray<string> = [], longest = 16_384): string => {
  const text = whole.slice(0, longest + lookAhead)
  const hidden = new Uint8Array(text.length)
  const runs = new Set<string>()
  let pieces: ReadonlyMap<string, number> | undefined
  for (const secret of secrets) {
    if (secret !== "") markWhole(text, secret, hidden)
    if (secret.length > pieceLength) sharedRuns(text, secret, (pieces ??= piecesOf(text)), runs)
  }
  for (const run of runs) markWhole(text, run, hidden)
  markShapes(text, hidden)
  let result = ""
  let position = 0
  for (let start = hidden.indexOf(1); start >= 0 && start < longest; start = hidden.indexOf(1, position)) {
    result += text.slice(position, start) + blank
    const end = hidden.indexOf(0, start)
    position = end < 0 ? text.length : end
  }
  return result + text.slice(position, longest)
}

const longestDetail = 300

/** One short line. Control and formatting characters could forge log lines or drive a terminal. */
const oneLine = (text: string): string => {
  const line = text.replace(/[\p{Cc}\p{Cf}\p{Surrogate}\s]+/gu, " ").trim()
  return line.length <= longestDetail ? line : `${line.slice(0, longestDetail - 1).replace(/\p{Surrogate}$/u, "")}…`
}

/** A diagnosis in which the words that came from outside are fit to show. */
export const shown = (diagnosis: Diagnosis, secrets: ReadonlyArray<string>): Diagnosis => {
  const clean = (text: string | undefined): string | undefined =>
    (text && oneLine(scrub(text, secrets, 4 * longestDetail))) || undefined
  return compact({
    ...diagnosis,
    code: clean(diagnosis.code),
    state: clean(diagnosis.state),
    detail: clean(diagnosis.detail)
  })
}
