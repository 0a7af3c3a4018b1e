/** What a member of a `LinkedList` carries. It can be in one list at a time. */
export interface Linked<Self> {
  before: Self | undefined
  after: Self | undefined
}

/** A doubly linked list whose members hold their own links, so that leaving it takes constant time. */
export class LinkedList<Member extends Linked<Member>> {
  first: Member | undefined = undefined
  last: Member | undefined = undefined
  size = 0

  append(member: Member): void {
    member.before = this.last
    if (this.last === undefined) this.first = member
    else this.last.after = member
    this.last = member
    this.size++
  }

  /** `member` must be in this list. */
  remove(member: Member): void {
    if (member.before === undefined) this.first = member.after
    else member.before.after = member.after
    if (member.after === undefined) this.last = member.before
    else member.after.before = member.before
    member.before = member.after = undefined
    this.size--
  }

  *[Symbol.iterator](): Iterator<Member> {
    for (let member = this.first; member !== undefined; member = member.after) yield member
  }
}
