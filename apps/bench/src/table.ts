/** Prints a Markdown table. */
export const printTable = (heading: ReadonlyArray<string>, rows: ReadonlyArray<ReadonlyArray<string>>): void =>
  console.log([heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n"))
