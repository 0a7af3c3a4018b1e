import type { Done, Note, Store, WriteResult } from "@seawall/fleet/store"
import type { Ask, Bulletin, Draw, Order, Receipt } from "@seawall/fleet/limits/ledger"
import { Effect, Exit, Scope } from "effect"
import { expect, it, onTestFinished } from "vitest"
import { eventually } from "./servers.ts"

export const openScope = () => {
  const scope = Effect.runSync(Scope.make())
  const close = () => Effect.runPromise(Scope.close(scope, Exit.void))
  onTestFinished(close)
  return {
    close,
    run: <A>(effect: Effect.Effect<A, never, Scope.Scope>) => Effect.runPromise(Scope.extend(effect, scope))
  }
}

const hour = 3_600_000
const draw = (log: string, limit: number, amount = 1, span = hour): Draw => ({ log, limit, span, amount })
const ask = (more: Partial<Ask>): Ask => ({ own: [], common: [], count: 1, spare: 0, backlog: 0, ...more })
let names = 0

/** What every store must do. `connect` gives a new client of the same store each time. */
export const storeContract = (connect: Effect.Effect<Store, never, Scope.Scope>) => {
  const join = async (name: string) => {
    const heard = {
      stored: undefined as ReadonlyArray<Note> | undefined,
      members: 0,
      seat: undefined as number | undefined,
      notes: [] as Array<Note>,
      bulletins: [] as Array<Bulletin>,
      calls: [] as Array<string>
    }
    const { close, run } = openScope()
    const link = await run(
      Effect.flatMap(connect, (store) =>
        Effect.acquireRelease(
          Effect.sync(() =>
            store.join(name, {
              up: (notes) => void (heard.stored = notes),
              down: () => {},
              get members() {
                return heard.members
              },
              hasLimits: () => true,
              restore: (done) => done(),
              logRead: (_, bulletin) => void heard.bulletins.push(bulletin),
              membersCounted: (members) => void (heard.members = members),
              seated: (seat) => void (heard.seat = seat),
              clockRead: () => {},
              noteWritten: (note) => void heard.notes.push(note),
              turnFreed: (gateId, log) => void heard.calls.push(`${gateId} ${log}`)
            })
          ),
          (joined) => Effect.promise(() => new Promise<void>((done) => joined.leave(done)))
        )
      )
    )
    await eventually(() => expect(heard.stored).toBeDefined())
    const reply = <A>(send: (done: Done<A>) => void) => new Promise<A | undefined>(send) as Promise<A>
    const gateId = link.digest(name)
    const write = (text: string, replaces?: number, life = hour) =>
      reply<WriteResult>((done) => link.write({ id: "n", text, life, replaces }, done))
    const order = (more: Partial<Order>) =>
      reply<Receipt>((done) => link.order(gateId, { asks: [], corrections: [], known: [], leeway: 9, ...more }, done))
    const granted = async (...asks: ReadonlyArray<Ask>) => (await order({ asks })).answers.map((each) => each.granted)
    return { heard, link, gateId, write, order, granted, leave: close }
  }
  const pair = async () => {
    const name = `a {name} ${names++}`
    return { name, a: await join(name), b: await join(name) }
  }

  it("counts the members of one name", async () => {
    const { a, b } = await pair()
    const stranger = await join("another name")
    await eventually(() => expect([a, b, stranger].map(({ heard }) => heard.members)).toEqual([2, 2, 1]))
    await b.leave()
    await eventually(() => expect(a.heard.members).toBe(1))
  })

  it("gives each member a seat of its own, and closes the gap when one leaves", async () => {
    const { a, b, name } = await pair()
    const c = await join(name)
    await eventually(() => expect(new Set([a, b, c].map(({ heard }) => heard.seat))).toEqual(new Set([0, 1, 2])))
    await a.leave()
    await eventually(() => expect(new Set([b, c].map(({ heard }) => heard.seat))).toEqual(new Set([0, 1])))
  })

  it("accepts one of two writes that replace the same revision", async () => {
    const { a, b } = await pair()
    const { note } = await a.write("first")
    const results = await Promise.all([a.write("from a", note.revision), b.write("from b", note.revision)])
    expect(results.filter(({ accepted }) => accepted)).toHaveLength(1)
    expect(results[0].note.text).toBe(results[1].note.text)
    expect(results[0].note.revision).toBeGreaterThan(note.revision)
  })

  it("tells a note to those who listen, and keeps it for those who come later", async () => {
    const { a, b, name } = await pair()
    const text = 'any "text"\n{with} ünïcode 🌊'
    await a.write(text)
    await eventually(() => expect(b.heard.notes).toMatchObject([{ id: "n", text, life: hour }]))
    expect((await join(name)).heard.stored).toMatchObject([{ id: "n", text }])
    expect((await join(`${name} `)).heard.stored).toEqual([])
  })

  it("lets a note expire", async () => {
    const { a, b } = await pair()
    await a.write("brief", undefined, 20)
    await eventually(async () => expect((await b.write("next")).accepted).toBe(true))
  })

  it("grants the limit and no more to members that ask at once", async () => {
    const { a, b } = await pair()
    const orders = Array.from({ length: 40 }, (_, i) =>
      (i % 2 ? a : b).granted(ask({ common: [draw("x", 100)], count: 7 }))
    )
    expect((await Promise.all(orders)).flat().reduce((sum, each) => sum + each)).toBe(100)
  })

  it("takes a turn from all its logs or from none, and says which refused", async () => {
    const { a } = await pair()
    const of = (user: string) => ask({ own: [draw(`x:${user}`, 2)], common: [draw("y", 5)], count: 3 })
    const { answers } = await a.order({ asks: ["ann", "ann", "bob", "cy", "di"].map(of) })
    expect(answers.map(({ granted, own }) => [granted, own])).toEqual([
      [2, true],
      [0, true],
      [2, true],
      [1, false]
    ])
    expect(answers[0]!.wait).toBe(hour)
  })

  it("keeps fractions, refunds and extra charges", async () => {
    const { a, b } = await pair()
    const tenths = ask({ common: [draw("x", 1, 0.1)], count: 20 })
    const { answers, at } = await a.order({ asks: [tenths] })
    expect(answers[0]!.granted).toBe(10)
    await a.order({ corrections: [-0.55, 0.25].map((amount) => ({ ...draw("x", 1, amount), takenAt: at })) })
    expect(await b.granted(tenths)).toEqual([3])
  })

  it("tells every member of a common log's use, and of a user's heavy use", async () => {
    const { a, b } = await pair()
    const use = ask({ own: [draw("x:ann", 8)], common: [draw("y", 9)] })
    await a.granted(use)
    const { at } = await a.order({ asks: [use] })
    const told = () => b.heard.bulletins.map(({ log, used }) => `${log} ${used}`)
    await eventually(() => expect(told()).toEqual(["y 1", "x:ann 2", "y 2"]))
    expect(b.heard.bulletins[2]).toMatchObject({ limit: 9, span: hour, lastUseAt: at, at })
  })

  it("mends a log to the most that any member read, and adds later uses to that", async () => {
    const { a, b } = await pair()
    const lastUseAt = (await a.order({ asks: [ask({ common: [draw("other", 1)] })] })).at - 10
    const report = async (by: typeof a, used: number, amount: number) => {
      const corrections = [{ ...draw("x", 100, amount), takenAt: 0 }]
      return (await by.order({ known: [{ ...draw("x", 100), used, lastUseAt }], corrections })).readings[0]!.used
    }
    expect([await report(a, 40, 5), await report(b, 42.5, 5), await report(a, 41, 1)]).toEqual([45, 52.5, 53.5])
  })

  it("frees turns as the span moves on", async () => {
    const { a } = await pair()
    const brief = ask({ common: [draw("x", 2, 1, 30)], count: 3 })
    expect(await a.granted(brief)).toEqual([2])
    await eventually(async () => expect(await a.granted(brief)).toEqual([2]))
  })

  it("calls the member that waits when a turn is given back", async () => {
    const { a, b } = await pair()
    const one = ask({ common: [draw("x", 1)], backlog: 1 })
    const { at } = await a.order({ asks: [one] })
    expect(await b.granted(one)).toEqual([0])
    const { answers } = await a.order({ corrections: [{ ...draw("x", 1, -1), takenAt: at }], asks: [one] })
    expect(answers[0]!.granted).toBe(0)
    await eventually(() => expect(b.heard.calls).toEqual([`${b.gateId} x`]))
    expect(a.heard.calls).toEqual([])
  })
}
