import type { Journal } from "@seawall/core/Journal"
import * as FileJournal from "@seawall/stores/FileJournal"
import * as SqlJournal from "@seawall/stores/SqlJournal"
import * as Layer from "effect/Layer"
import { clientAt } from "../../apps/bench/src/journal/postgres.ts"

const lease = "1 second"

export const journalAt = (kind: string, place: string): Layer.Layer<Journal, unknown> =>
  kind === "file"
    ? FileJournal.layer({ directory: place, lease })
    : Layer.provide(SqlJournal.layer({ lease }), clientAt(place))
