import { bodyLoads } from "./bodies.ts"
import { callLoads } from "./calls.ts"
import { featureLoads } from "./features.ts"
import type { Load } from "./load.ts"

export const loads: Record<string, Load> = { ...callLoads, ...featureLoads, ...bodyLoads }
