import * as fc from "effect/FastCheck"
import { expect, it } from "vitest"
import { LinkedList, type Linked } from "../src/LinkedList.ts"

interface Member extends Linked<Member> {
  readonly id: number
}

it("a chain keeps the order of an array, whoever leaves or joins again", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(4), { maxLength: 40, size: "max" }), (moves) => {
      const members = [0, 1, 2, 3, 4].map((id): Member => ({ id, before: undefined, after: undefined }))
      const chain = new LinkedList<Member>()
      const order = new Set<number>()
      for (const id of moves) {
        if (order.delete(id)) chain.remove(members[id]!)
        else {
          order.add(id)
          chain.append(members[id]!)
        }
        expect([...chain].map((member) => member.id)).toEqual([...order])
        expect([chain.size, chain.last?.id]).toEqual([order.size, [...order].at(-1)])
      }
    }),
    { seed: 1, numRuns: 50 }
  )
})
