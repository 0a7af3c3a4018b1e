/** The names of @effect/vitest for Effect 3. In the one for Effect 4 every test has a scope. */
import { it as native } from "@effect/vitest"

export * from "@effect/vitest"

const renamed: Record<PropertyKey, string> = { scoped: "effect", scopedLive: "live" }

export const it = new Proxy(native, { get: (target, name) => Reflect.get(target, renamed[name] ?? name) })
