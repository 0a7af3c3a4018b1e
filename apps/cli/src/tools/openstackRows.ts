import { isObject, parseJson } from "@seawall/kernel/classify/fields"
import { readArguments, valuesOf } from "./arguments.ts"
import { openstackCommand } from "./creates.ts"

/** One row of a list. `name` is absent if the output does not show which cell that is. */
interface Row {
  readonly name: string | undefined
  readonly cells: ReadonlyArray<string>
}

/** Nova reads `--name web` as a pattern, which `web-2` matches too. Gives the name if it was not written as one. */
export const looseName = (typed: ReadonlyArray<string>): string | undefined => {
  const args = readArguments("openstack", typed)
  const name = openstackCommand(args) === "server list" ? valuesOf(args, /^--name$/).at(-1) : undefined
  return name !== undefined && !/[\^*+?()[\]\\|]|\$$/.test(name) ? name : undefined
}

export const formatOf = (args: ReadonlyArray<string>): string | undefined =>
  valuesOf(readArguments("openstack", args), /^(?:-f|--format)$/).at(-1)

const fromFields = (fields: ReadonlyArray<readonly [string, unknown]>): Row => {
  const name = fields.find(([field]) => field === "Name")?.[1]
  return {
    name: typeof name === "string" ? name : undefined,
    cells: fields.flatMap(([, value]) => (typeof value === "string" ? [value] : []))
  }
}

const unquoted = (cell: string): string => cell.trim().replace(/^(["'])(.*)\1$/, "$2")

const underHeading = (lines: ReadonlyArray<string>, separator: string): ReadonlyArray<Row> => {
  const [heading = [], ...rows] = lines.map((line) => line.split(separator).map(unquoted))
  return rows.map((cells) => fromFields(cells.map((cell, column) => [heading[column] ?? "", cell])))
}

const fromYaml = (item: string): Row =>
  fromFields(
    Array.from(item.matchAll(/^ {0,2}(\w[\w ]{0,40}): (.*)/gm), ([, field, value]) => [field!, unquoted(value!)])
  )

/** `-f value` has no heading. The name comes first or after the id, and contains what was asked for. */
const fromValues = (line: string, asked: string | undefined): Row => {
  const cells = line.trim().split(/\s+/)
  if (asked === undefined) return { name: undefined, cells }
  const starts = [cells, cells.slice(1)].map((rest) => rest.slice(0, asked.split(" ").length).join(" "))
  return { name: starts.includes(asked) ? asked : starts.find((start) => start.includes(asked)), cells }
}

const allRows = (output: string, format: string | undefined, asked: string | undefined): ReadonlyArray<Row> => {
  const data = parseJson(output)
  if (Array.isArray(data)) return data.map((row) => fromFields(isObject(row) ? Object.entries(row) : []))
  if (format === "yaml") return output.split(/^- /m).slice(1).map(fromYaml)
  const lines = output.split(/\r?\n/).filter((line) => !/^[-+\s]*$/.test(line))
  if (format === "csv") return underHeading(lines, ",")
  return lines[0]?.startsWith("|") ? underHeading(lines, "|") : lines.map((line) => fromValues(line, asked))
}

/** The cells of each row that an openstack list shows, in any of its formats, without servers of another name. */
export const openstackRows = (args: ReadonlyArray<string>, output: string): ReadonlyArray<ReadonlyArray<string>> => {
  const asked = looseName(args) || undefined
  return allRows(output, formatOf(args), asked)
    .filter(({ name }) => asked === undefined || name === undefined || name === asked)
    .map(({ cells }) => cells)
}

/** A server list in `-f value`, with only the rows of the name that was asked for. `dropName` takes that column out. */
export const valuesOfNamed = (args: ReadonlyArray<string>, output: string, dropName: boolean): string => {
  const asked = looseName(args)
  if (!asked) return output
  return output
    .split(/(?<=\n)/)
    .filter((line) => (fromValues(line, asked).name ?? asked) === asked)
    .map((line) => (dropName ? `${` ${line.trim()} `.replace(` ${asked} `, " ").trim()}\n` : line))
    .join("")
}
