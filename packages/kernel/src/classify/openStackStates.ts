export interface State {
  readonly name: string
  readonly phase: "busy" | "settled" | "failed"
}

const busyServer = /^(BUILD|REBUILD|REBOOT|HARD_REBOOT|PASSWORD|MIGRATING|RESIZE|REVERT_RESIZE|UNKNOWN)$/
const busyVolume =
  /^(creating|reserved|attaching|detaching|deleting|managing|downloading|uploading|backing-up|restoring-backup|retyping|extending|reverting)$/

/** A server stays ACTIVE while it powers off, so a task in progress is busy whatever the status, and is named. */
export const serverState = (status: string, task: string | null | undefined): State => {
  if (task) return { name: `${status} (${task})`, phase: "busy" }
  return {
    name: status,
    phase: /^(ERROR|DELETED)$/.test(status) ? "failed" : busyServer.test(status) ? "busy" : "settled"
  }
}

export const volumeState = (status: string): State => ({
  name: status,
  phase: status.startsWith("error") ? "failed" : busyVolume.test(status) ? "busy" : "settled"
})

export const loadBalancerState = (status: string): State => ({
  name: status,
  phase: status.startsWith("PENDING_") ? "busy" : status === "ACTIVE" ? "settled" : "failed"
})
