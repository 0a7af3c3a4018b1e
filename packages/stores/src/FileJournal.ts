import { scopedLayer } from "#compat/layer"
import * as Journal from "@seawall/core/Journal"
import type { JournalStoreError } from "@seawall/core/JournalErrors"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { nodeFiles } from "./file/node.ts"
import { makeFileStore } from "./file/store.ts"

export interface Options extends Journal.Options {
  /** A directory on a local disk. It is created if it is missing, and any number of processes may share it. */
  readonly directory: string
}

/** A durable journal with one file per key. */
export const layer = (options: Options): Layer.Layer<Journal.Journal, JournalStoreError> =>
  scopedLayer(
    Journal.Journal,
    Effect.flatMap(makeFileStore(nodeFiles, options.directory), (store) => Journal.make(store, options))
  )
