import { duplicate, unsent } from "@seawall/kernel/classify/rulings"
import { phrases, type Reader, unsendable, whenAlone, withStatus } from "./Report.ts"
import { goReader } from "./go.ts"

export const gh: ReadonlyArray<Reader> = [
  withStatus(/^gh: (?<message>.*?) ?\(HTTP (?<status>[45]\d\d)\)/),
  withStatus(/(?:^|: )HTTP (?<status>[45]\d\d)(?:$|: (?<message>.*)| \(http)/),
  withStatus(/(?:^|: )non-200 OK status code: (?<status>[45]\d\d) (?<message>.*)/),
  (line) =>
    /(?:^gh|\bGraphQL): API rate limit (?:already )?exceeded|\bwas submitted too quickly/.test(line)
      ? { status: 429, implied: true, message: line }
      : undefined,
  phrases([
    [/^error connecting to \S+$/, unsent],
    [/(?:^gh|\bGraphQL): Could not resolve to an? |^release not found$|^no pull requests found for branch /, 404],
    [/(?:^gh|\bGraphQL): Resource not accessible by /, 403],
    [/\bGraphQL: A pull request already exists |^Release\.tag_name already exists$/, duplicate],
    [/please run: {1,2}gh auth login|^gh: To use GitHub CLI in /, 401],
    [/^Usage: {2}gh |^accepts \d+ arg\(s\), received /, unsendable]
  ]),
  (line, { lines }) =>
    // docker is built on the same parser, but goes on to name itself.
    /^unknown (?:shorthand )?flag: /.test(line) && !lines.some((each) => each.includes("'docker "))
      ? { ruling: unsendable }
      : undefined,
  whenAlone(
    phrases([
      [/^(?:open|stat) .*: (?:no such file or directory|permission denied)$|^no matches found for `/, unsendable]
    ])
  ),
  goReader("gh")
]
