import { describe, expect, it } from "vitest"
import { readPresence } from "../src/classify/readPresence.ts"

const cases = {
  absent: [
    null,
    [],
    new Set(),
    new Map(),
    { networks: [] },
    { servers: [], servers_links: [] },
    { object: "list", data: [], has_more: false, url: "/v1/customers" },
    { total_count: 0, incomplete_results: false, items: [] },
    { count: 0, next: null, previous: null, results: [] },
    { kind: "PodList", apiVersion: "v1", metadata: { resourceVersion: "7" }, items: [] },
    { Reservations: [], $metadata: { httpStatusCode: 200, requestId: "r" } },
    { success: true, errors: [], messages: [], result: [], result_info: { page: 1, count: 0 } },
    { "@odata.context": "https://graph.test/$metadata#users", value: [] },
    { took: 3, timed_out: false, _shards: { total: 1 }, hits: { total: { value: 0 }, max_score: null, hits: [] } },
    { command: "SELECT", rowCount: 0, oid: null, rows: [], fields: [{ name: "id" }] },
    { data: { network: null } },
    { data: { networks: { nodes: [], pageInfo: { hasNextPage: false } } } }
  ],
  found: [
    "web",
    7,
    true,
    new Date(0),
    new Uint8Array(),
    [{ id: 1 }],
    { id: "n1", tags: [] },
    { _id: "n1", items: [] },
    { name: "web", subnets: [] },
    { network: { id: "n1", subnets: [] } },
    { networks: [{ id: "n1" }], networks_links: [] },
    { success: true, errors: [], messages: [], result: { id: "z" } },
    { title: "Hello", deletedAt: null, pinned: false },
    { id: "job", status: "failed", error: "disk full" },
    { count: 1 }
  ],
  unclear: [
    false,
    "",
    {},
    { count: 0 },
    { exists: false, name: "web" },
    { title: "Hello", tags: [] },
    { customer: "c1", items: [] },
    { project_id: "p1", networks: [] },
    { networks: [], subnets: [{ id: "s1" }] },
    { items: [], nextPageToken: "t" },
    { data: [], has_more: true },
    { data: [], links: { next: "/page/2" } },
    { networks: [], networks_links: [{ rel: "next", href: "/page/2" }] },
    { items: [], total: 3 },
    { kind: "compute#networkList", id: "projects/p/global/networks", selfLink: "https://compute.test" },
    { data: null, errors: [{ message: "down" }] },
    { ok: false, error: "ratelimited" }
  ]
}

describe.each(Object.entries(cases))("an answer that is %s", (presence, answers) => {
  it.each(answers.map((answer) => [answer]))("%j", (answer) => expect(readPresence(answer)).toBe(presence))
})
