import type { StoreListener } from "../store.ts"

/**
 * Makes sure that Redis knows of every use before it grants another.
 *
 * The fleet has an epoch, kept in Redis. The first member to find it gone, or to come back from being cut off, starts
 * a new one and opens a roll call. Each member then restores what it knows, and answers. The roll call closes when
 * as many have answered as were listening, and as the members remember there being, or after a second without news.
 */
export class RollCall {
  /** "0" until Redis has been reached. */
  epoch = "0"
  /** As the heartbeat's script takes it. */
  status: "back" | "restoring" | "restored" = "restored"
  private isOpen = false
  /** Whether what Redis last said may be out of date. */
  private isInDoubt = true
  private isRestoring = false
  private mustRestore = false
  private readonly listener: StoreListener
  private readonly onRestored: () => void

  constructor(listener: StoreListener, onRestored: () => void) {
    this.listener = listener
    this.onRestored = onRestored
  }

  /** Whether turns may be asked for. */
  get isSettled(): boolean {
    return !this.isOpen && !this.isInDoubt && this.status === "restored"
  }

  /** There seems to be another epoch. */
  doubt(): void {
    this.isInDoubt = true
  }

  /** Meanwhile Redis may be replaced by one that knows less, and this member may use turns by itself. */
  cutOff(): void {
    this.isInDoubt = true
    if (this.listener.hasLimits()) this.status = "back"
  }

  /** Takes a heartbeat's reply. */
  heard(epoch: string, isOpen: boolean): void {
    const mustRestore = this.status === "back" || (epoch !== this.epoch && this.epoch !== "0")
    this.epoch = epoch
    this.isOpen = isOpen
    this.isInDoubt = false
    if (!mustRestore) return
    this.status = "restoring"
    this.mustRestore = true
    this.restore()
  }

  /** One at a time, or a use would be reported twice. */
  private restore(): void {
    if (this.isRestoring) return
    this.isRestoring = true
    this.mustRestore = false
    this.listener.restore(() => {
      this.isRestoring = false
      if (this.status !== "restoring") return
      if (this.mustRestore) return this.restore()
      this.status = "restored"
      this.onRestored()
    })
  }
}
