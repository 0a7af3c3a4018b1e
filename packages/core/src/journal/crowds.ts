import { Fifo } from "./Fifo.ts"

interface Follower {
  readonly owner: string
  readonly wake: () => void
}

/**
 * The callers in this process who want the same key, each named by its token. One leads: it claims the key, or polls
 * while another process holds it. The others wait for the leader, so that a crowd costs the store little.
 */
export class Crowds {
  private readonly byKey = new Map<string, { leader: string; followers?: Fifo<Follower> }>()

  /** Makes the caller the leader if there is none, and says whether it leads. */
  lead(key: string, owner: string): boolean {
    if (!this.byKey.has(key)) this.byKey.set(key, { leader: owner })
    return !this.isLedByAnother(key, owner)
  }

  isLedByAnother(key: string, owner: string): boolean {
    return (this.byKey.get(key)?.leader ?? owner) !== owner
  }

  /** Puts a caller whom `lead` has just refused in line, and gives the function that takes it out again. */
  follow(key: string, owner: string, wake: () => void): () => void {
    const followers = (this.byKey.get(key)!.followers ??= new Fifo())
    const follower = { owner, wake }
    followers.add(follower)
    return () => followers.remove(follower)
  }

  /** A leader with a result wakes everyone to read it. One without wakes only the next, who then leads. */
  leave(key: string, owner: string, hasResult: boolean): void {
    const crowd = this.byKey.get(key)
    if (crowd?.leader !== owner) return
    const successor = hasResult ? undefined : crowd.followers?.shift()
    if (successor !== undefined) {
      crowd.leader = successor.owner
      return successor.wake()
    }
    this.byKey.delete(key)
    while (crowd.followers?.size) crowd.followers.shift()!.wake()
  }
}
