import { broken, unsent, unusable } from "@seawall/kernel/classify/rulings"
import { meaningOf, type Meanings, phrases, type Reader, type Report, unsendable } from "./Report.ts"

const exits: Meanings = [
  [/^2$/, unsendable],
  [/^4$/, broken],
  [/^5$/, unusable],
  [/^6$/, 401]
]

/** With `-q`, wget's exit code is all that it says. Its 8 stands for any error status. */
export const wgetExit = (exit: number): Report | undefined => meaningOf(exits, String(exit))

export const wget: ReadonlyArray<Reader> = [
  phrases([
    [/^\d{4}-\d\d-\d\d [\d:]{8} ERROR ([45]\d\d): /, "status"],
    [/^Username\/Password Authentication Failed\.$/, 401],
    [/^(?:Connecting to .*\.\.\. )?failed: (?:Connection (?:refused|timed out)|No route|Network is)/, unsent],
    [/^wget: unable to resolve host address /, unsent],
    [
      /^(?:HTTP request sent, awaiting response\.\.\. )?(?:No data received\.|Read error \(.*\) in headers\.)$/,
      "connection"
    ],
    [/^\d{4}-\d\d-\d\d [\d:]{8} \(.*\) - (?:Connection closed|Read error) at byte /, "connection"],
    [/^ERROR: (?:cannot verify \S+ certificate|The certificate of )|^GnuTLS: An unexpected TLS packet/, unusable],
    [/^BODY data file .* missing: |^wget: (?:unrecognized option|invalid option|missing URL)/, unsendable]
  ])
]
