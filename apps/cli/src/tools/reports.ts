import type { Tool } from "./instructions.ts"
import { aws } from "./wording/aws.ts"
import { docker, skopeo } from "./wording/containers.ts"
import { curl } from "./wording/curl.ts"
import { gh } from "./wording/gh.ts"
import { git } from "./wording/git.ts"
import { helm } from "./wording/helm.ts"
import { kubectl } from "./wording/kubectl.ts"
import { npm, pnpm } from "./wording/npm.ts"
import { openstack } from "./wording/openstack.ts"
import { pip } from "./wording/pip.ts"
import { psql } from "./wording/psql.ts"
import type { Reader, Report } from "./wording/Report.ts"
import { terraform } from "./wording/terraform.ts"
import { wget } from "./wording/wget.ts"

/** Those whose errors begin in a way of their own come first, since an error may quote another tool's. */
const readers: Record<Tool, ReadonlyArray<Reader>> = {
  terraform,
  npm,
  pnpm,
  pip,
  git,
  psql,
  wget,
  docker,
  skopeo,
  helm,
  curl,
  aws,
  kubectl,
  gh,
  openstack
}

/** An error further from the end than this was one that a script got over. */
const recentLines = 20

/** The last error in the lines, and whose it is. If only one tool can have written them, no other's words count. */
export const lastReport = (lines: ReadonlyArray<string>, only?: Tool): readonly [Tool, Report] | undefined => {
  const candidates = only === undefined ? (Object.keys(readers) as Array<Tool>) : [only]
  const context = { lines, alone: only !== undefined }
  for (const line of lines.slice(-recentLines).toReversed()) {
    // What stands in one of Terraform's boxes is Terraform's, whatever it quotes.
    for (const tool of candidates.filter((each) => each === "terraform" || !line.startsWith("│"))) {
      for (const read of readers[tool]) {
        const report = read(line, context)
        if (report) return [tool, report]
      }
    }
  }
  return undefined
}
