import { busy, duplicate, unsent, unusable } from "@seawall/kernel/classify/rulings"
import { goRequest, meaningOf, type Meanings, phrases, type Reader, unsendable } from "./Report.ts"

/** How the libraries under docker and skopeo word a registry's answers. */
const registry: Meanings = [
  [/\btoomanyrequests\b|too many requests to registry/, 429],
  // The registry's greeting is missing, which says nothing of the image.
  [/pinging container registry .* 404 /, unusable],
  [/(?:unexpected HTTP status:|status code from registry|error parsing HTTP|StatusCode:) ([45]\d\d)\b/, "status"],
  [/unexpected status.{0,500}?: ([45]\d\d) [A-Z]/, "status"],
  [/pull access denied|(?:^|: )denied\b|requested access to the resource is denied/, 403],
  [/(?:^|: )unauthorized\b|no basic auth credentials|invalid username\/password/, 401],
  [/(?:manifest|name) unknown|manifest for \S+ not found|^no such manifest: |\S: not found$/, 404],
  [/invalid reference format/, unsendable],
  [goRequest, "connection"]
]

const daemon: Meanings = [
  [/^(?:docker: )?Cannot connect to the Docker daemon|^(?:docker: )?failed to connect to the docker API/, unsent],
  [/permission denied while trying to connect to the [Dd]ocker /, 403],
  [/^(?:docker: )?Error(?: response from daemon)?: No such (?:object|container|image|volume|network): /, 404],
  [/^(?:docker: )?Error response from daemon: (?:network \S+ not found|(?:get )?\S+: no such volume)/, 404],
  [
    /^(?:docker: )?Error response from daemon: (?:Conflict\. The container name |network with name \S+ already)/,
    duplicate
  ],
  [/^Error response from daemon: removal of container \S+ is already in progress/, busy],
  [/^request returned (?:\d+ )?(?:Internal Server Error|Bad Gateway|Service Unavailable) for API route/, 500],
  [/^docker: open .*: no such file or directory|^docker: '.*' is not a docker command/, unsendable]
]

/** A push prints the registry's words alone. A build counts only where it fetches or pushes an image. */
const aboutARegistry =
  /^(?:docker: )?(?:Error response from daemon|error during connect): |^(?:toomanyrequests|denied|unauthorized|received unexpected HTTP status|no such manifest|failed to configure transport): |^docker: invalid reference|^ERROR: failed to (?:solve|build): .*failed to (?:resolve source metadata|push|authorize)/

export const docker: ReadonlyArray<Reader> = [
  phrases(daemon),
  (line, { lines }) => {
    const report = aboutARegistry.test(line) ? meaningOf(registry, line) : undefined
    // `docker run` was still pulling the image, and had made no container.
    const pulling = line.includes("from daemon") && lines.some((each) => each.startsWith("Unable to find image "))
    return report && pulling ? { ...report, applied: false } : report
  },
  (line, { lines }) =>
    /^unknown (?:shorthand )?flag: /.test(line) && lines.some((each) => /'docker .*--help'/.test(each))
      ? { ruling: unsendable }
      : undefined
]

export const skopeo: ReadonlyArray<Reader> = [
  (line) => {
    const [, quoted, plain] = /^time="[^"]*" level=fatal msg="(.*)"$|^FATA\[\d+\] (.*)/.exec(line) ?? []
    const message = quoted?.replaceAll('\\"', '"') ?? plain
    return message === undefined ? undefined : meaningOf(registry, message)
  }
]
