import { Effect, Scope, Schedule, FiberRef } from "effect"
import { Policy } from "seawall"
if (process.env.F) await import("seawall/fetch")
const mk = (o) => Effect.runSync(Effect.flatMap(Scope.make(), (s) => Scope.extend(Policy.make(o), s)))
const p = mk({}),
  t = mk({ timeout: 10000 }),
  ref = FiberRef.unsafeMake(0),
  sch = Schedule.recurs(4)
const w = Effect.promise(() => Promise.resolve(1))
const all = {
  bare: () => w,
  run: () => p.run(w),
  timed: () => t.run(w),
  set: () => Effect.flatMap(FiberRef.set(ref, {}), () => w),
  mask: () =>
    Effect.uninterruptibleMask((r) =>
      Effect.matchCauseEffect(r(w), { onSuccess: Effect.succeed, onFailure: Effect.failCause })
    ),
  retry: () => Effect.retry(w, sch)
}
const best = {}
for (let r = 0; r < 6; r++)
  for (const k of process.argv[2]?.split(",") ?? Object.keys(all)) {
    const f = all[k],
      c = process.cpuUsage(),
      n = 30000
    await Effect.runPromise(
      Effect.gen(function* () {
        for (let i = 0; i < n; i++) yield* f()
      })
    )
    const u = process.cpuUsage(c)
    best[k] = Math.min(best[k] ?? 1e9, +((u.user + u.system) / n).toFixed(2))
  }
console.log(best)
