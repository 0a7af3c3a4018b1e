// The guard turns into this program when Seawall is killed, so that no attempt outlives it.
import { rmSync } from "node:fs"
import { endTree } from "./process/tree.ts"

const [directory = "", grace, root] = process.argv.slice(2)

void endTree({ directory, root: Number(root) }, Number(grace)).then(() =>
  rmSync(directory, { recursive: true, force: true })
)
