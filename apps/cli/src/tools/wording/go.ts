import { connection, goRequest, type Reader } from "./Report.ts"

/** How docker, skopeo, helm and terraform begin an error. */
const ofOthers =
  /^(?:docker: |Error(?: response from daemon)?: |ERROR: |error during connect|failed to configure|time="|FATA\[|Could not retrieve )/

export const goToolFor = (url: string): "gh" | "kubectl" => (/github|\/api\/v3\//.test(url) ? "gh" : "kubectl")

/** A request that failed in Go's own words, which gh and kubectl may print with nothing of theirs around it. */
export const goReader =
  (tool: "gh" | "kubectl"): Reader =>
  (line, { alone }) => {
    const url = ofOthers.test(line) ? undefined : goRequest.exec(line)?.[2]
    return url !== undefined && (alone || goToolFor(url) === tool) ? connection(line) : undefined
  }
