import { pick, seeded } from "@seawall/testing/internal/chance"
import { batches } from "./kinds/batches.ts"
import { general } from "./kinds/general.ts"
import { healthy } from "./kinds/healthy.ts"
import { partial } from "./kinds/partial.ts"
import type { Kind, World } from "./World.ts"

export const kinds: Readonly<Record<string, Kind>> = { ...partial, ...general, ...healthy, ...batches }

/** Worlds of one kind. Each depends on the seed, the kind and its own number, and on nothing else. */
export const drawWorlds = (kind: string, seed: number, count: number): ReadonlyArray<World> =>
  Array.from({ length: count }, (_, index) => {
    const name = `${kind} ${index + 1}`
    const chance = seeded(seed, name)
    const sketch = kinds[kind]!({
      pick: (...values) => pick(chance, values),
      between: (low, high) => low * (high / low) ** chance()
    })
    return { ...sketch, kind, name, seed: Math.floor(chance() * 2 ** 31) }
  })
