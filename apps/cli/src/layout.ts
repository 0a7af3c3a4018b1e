const pageWidth = 98
const narrowestColumn = 30

export const wrap = (text: string, width: number = pageWidth): ReadonlyArray<string> =>
  text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [""]

/** Aligns rows in columns, and wraps the last one. */
export const table = (rows: ReadonlyArray<ReadonlyArray<string>>, width: number = pageWidth): string => {
  const widths = (rows[0] ?? [])
    .slice(0, -1)
    .map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]!.length + 2), 0))
  return rows
    .map((row) => {
      const start = widths.map((each, column) => row[column]!.padEnd(each)).join("")
      const last =
        width === Infinity ? row.slice(-1) : wrap(row.at(-1)!, Math.max(width - start.length, narrowestColumn))
      return (start + last.join(`\n${" ".repeat(start.length)}`)).trimEnd()
    })
    .join("\n")
}
