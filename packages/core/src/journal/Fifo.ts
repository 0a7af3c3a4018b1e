/** A first-in, first-out line from which any member can be removed, all in constant time. */
export class Fifo<A> {
  private readonly members = new Set<A>()
  /** A new iterator would step over every removed member again. */
  private readonly front = this.members.values()

  get size(): number {
    return this.members.size
  }

  add(member: A): void {
    this.members.add(member)
  }

  remove(member: A): boolean {
    return this.members.delete(member)
  }

  shift(): A | undefined {
    // An iterator that has reached the end sees no later members.
    if (this.members.size === 0) return undefined
    const member = this.front.next().value as A
    this.members.delete(member)
    return member
  }
}
