import { serviceClass } from "#compat/context"
import { scopedLayer } from "#compat/layer"
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import { readEffectSchema } from "./journal/effectSchema.ts"
import { makeMemoryStore } from "./journal/memoryStore.ts"
import { makeService } from "./journal/service.ts"
import type { MayHaveHappened, Options, RunError, RunOptions, Service, Store, ToolOptions } from "./JournalTypes.ts"

export type {
  Entry,
  Listing,
  MayHaveHappened,
  Options,
  Resolution,
  RunError,
  RunOptions,
  Service,
  Store,
  ToolOptions
} from "./JournalTypes.ts"

/** Runs an operation once per key, and replays its result across retries, concurrent callers and restarts. */
export class Journal extends serviceClass("seawall/Journal")<Journal, Service>() {}

/** A journal on a store of your own. */
export const make = (store: Store, options: Options = {}): Effect.Effect<Service, never, Scope.Scope> =>
  makeService(store, options, readEffectSchema)

export interface MemoryOptions extends Options {
  /** The most entries. Past it new keys are refused, since dropping an old one could run it twice. Default 1,000,000. */
  readonly capacity?: number | undefined
}

/** A journal that lasts as long as its layer. "seawall/file" and "seawall/sql" have durable ones. */
export const layerMemory = (options: MemoryOptions = {}): Layer.Layer<Journal> =>
  scopedLayer(
    Journal,
    Effect.suspend(() => make(makeMemoryStore(options.capacity), options))
  )

/**
 * Runs the operation once for its key, on the journal in the context.
 *
 * @example
 * ```ts
 * import { Effect, Schema } from "effect"
 * import { Journal } from "seawall"
 *
 * const charge = Effect.succeed("receipt-1").pipe(Journal.run({ key: "order-7", schema: Schema.String }))
 * Effect.runPromise(Effect.all([charge, charge]).pipe(Effect.provide(Journal.layerMemory())))
 * ```
 */
export const run: {
  <A, I, E = unknown, R2 = never>(
    options: RunOptions<A, I, E, R2>
  ): <E2 extends E, R>(operation: Effect.Effect<A, E2, R>) => Effect.Effect<A, E2 | RunError, R | R2 | Journal>
  <A, I, E, R, R2 = never>(
    operation: Effect.Effect<A, E, R>,
    options: RunOptions<A, I, NoInfer<E>, R2>
  ): Effect.Effect<A, E | RunError, R | R2 | Journal>
} = dual(2, <A, I, E, R, R2>(operation: Effect.Effect<A, E, R>, options: RunOptions<A, I, E, R2>) =>
  Effect.flatMap(Journal, (journal) => journal.run(operation, options))
)

/**
 * Runs an agent's tool once for its name, turn and input, however often a model asks. If it may have been applied but
 * has no result, every caller gets a value that says so, to give to the model.
 */
export const tool = <A, I, E, R, R2 = never>(
  operation: Effect.Effect<A, E, R>,
  options: ToolOptions<A, I, NoInfer<E>, R2>
): Effect.Effect<A | MayHaveHappened, E | RunError, R | R2 | Journal> =>
  Effect.flatMap(Journal, (journal) => journal.tool(operation, options))
