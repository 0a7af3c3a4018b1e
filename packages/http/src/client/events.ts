const blankLine = /\r\n\r\n|\n\n|\r\r/

/** The data of the first complete server-sent event in `text`. Comments and pings do not count. */
export const firstEvent = (text: string): string | undefined => {
  for (const event of text.split(blankLine).slice(0, -1)) {
    const lines = event.split(/\r\n|\n|\r/)
    const data = lines.filter((line) => line.startsWith("data:")).map((line) => line.slice("data:".length))
    if (data.length > 0 && !lines.some((line) => /^event: ?ping$/.test(line))) return data.join("\n").trim()
  }
  return undefined
}
