import { expect, it } from "vitest"
import { loadBalancerState, serverState, volumeState } from "../src/classify/openStackStates.ts"

const readers = {
  server: (status: string) => serverState(status, null),
  volume: volumeState,
  balancer: loadBalancerState
}

it.each([
  ["server", "busy", "BUILD REBUILD HARD_REBOOT MIGRATING RESIZE UNKNOWN"],
  ["server", "settled", "ACTIVE SHUTOFF VERIFY_RESIZE SOFT_DELETED SHELVED_OFFLOADED"],
  ["server", "failed", "ERROR DELETED"],
  ["volume", "busy", "creating attaching backing-up restoring-backup"],
  ["volume", "settled", "available in-use awaiting-transfer"],
  ["volume", "failed", "error error_deleting error_extending"],
  ["balancer", "busy", "PENDING_CREATE PENDING_UPDATE PENDING_DELETE"],
  ["balancer", "settled", "ACTIVE"],
  ["balancer", "failed", "ERROR DELETED"]
] as const)("a %s is %s when %s", (kind, phase, statuses) => {
  for (const name of statuses.split(" ")) expect(readers[kind](name)).toEqual({ name, phase })
})

it("a server with a task is busy, whatever its status", () =>
  expect(serverState("ACTIVE", "powering-off")).toEqual({ name: "ACTIVE (powering-off)", phase: "busy" }))
