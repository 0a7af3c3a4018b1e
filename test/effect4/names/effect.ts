/** The names of Effect 3 that the tests use, on Effect 4. Add what a new test needs. No source file sees this. */
import * as E from "effect"
import * as Testing from "effect/testing"

export * from "effect"
export * as FastCheck from "effect/FastCheck"

const { Effect: Fx, Result } = E

// An Either is a Result that also answers to its old names.
const left = (error: unknown) => ({ _tag: "Left", left: error })
const right = (value: unknown) => ({ _tag: "Right", right: value })
const sideOf = (either: any) =>
  either._tag === "Left" ? Result.fail(either.left) : either._tag === "Right" ? Result.succeed(either.right) : either

export const Either = {
  left,
  right,
  isLeft: (either: any) => Result.isFailure(sideOf(either)),
  isRight: (either: any) => Result.isSuccess(sideOf(either)),
  merge: (either: any) => Result.merge(sideOf(either)),
  getOrThrow: (either: any) => Result.getOrThrow(sideOf(either)),
  getOrThrowWith: (either: any, make: any) => Result.getOrThrowWith(sideOf(either), make),
  getOrUndefined: (either: any) => Result.getOrUndefined(sideOf(either)),
  match: E.Function.dual(2, (either: any, { onLeft, onRight }: any) =>
    Result.match(sideOf(either), { onFailure: onLeft, onSuccess: onRight })
  )
}

const dual = (arity: number, body: (...args: Array<any>) => any): any => E.Function.dual(arity, body)
const providing = (key: any) => dual(2, (self, service) => Fx.provideService(self, key, service))
const asEffect = (value: any) => (Fx.isEffect(value) ? value : Fx.succeed(value))

export const Effect = {
  ...Fx,
  all: (effects: any, options?: any) =>
    options?.mode === "either"
      ? Fx.all(effects.map(Effect.either), { ...options, mode: "default" })
      : Fx.all(effects, options),
  async: Fx.callback,
  catchAll: Fx.catch,
  catchAllCause: Fx.catchCause,
  catchAllDefect: Fx.catchDefect,
  cause: (self: any) => Fx.matchCause(self, { onSuccess: () => E.Cause.empty, onFailure: (cause) => cause }),
  clock: E.Clock.Clock,
  dieMessage: (message: string) => Fx.die(new Error(message)),
  either: (self: any) => Fx.match(self, { onFailure: left, onSuccess: right }),
  fork: (self: any) => Fx.forkChild(self),
  forkDaemon: (self: any) => Fx.forkDetach(self),
  makeLatch: E.Latch.make,
  makeSemaphore: E.Semaphore.make,
  merge: (self: any) => Fx.catch(self, Fx.succeed),
  orElse: dual(2, (self, other) => Fx.catch(self, () => other())),
  partition: (...args: Array<any>) => Fx.map((Fx.partition as any)(...args), (sides: any) => sides.toReversed()),
  reduce: (items: any, first: unknown, next: any) => Fx.reduce(items, () => first, next),
  repeatN: dual(2, (self, times) =>
    Fx.gen(function* () {
      for (let done = 0; done < times; done++) yield* self
      return yield* self
    })
  ),
  tap: dual(2, (self, next) => Fx.tap(self, (value) => asEffect(Fx.isEffect(next) ? next : next(value)))),
  when: dual(2, (self, test) => Fx.when(self, Fx.sync(test))),
  withClock: providing(E.Clock.Clock),
  withConfigProvider: providing(E.ConfigProvider.ConfigProvider),
  withFiberRuntime: Fx.withFiber,
  withMaxOpsBeforeYield: providing(E.Scheduler.MaxOpsBeforeYield),
  withRandom: dual(2, (self, { seed }) => E.Random.withSeed(self, seed)),
  yieldNow: () => Fx.yieldNow,
  zipLeft: E.Function.dual(
    (args) => Fx.isEffect(args[1]),
    (self: any, next: any, options: any) => Fx.zipWith(self, next, (kept) => kept, options)
  ),
  zipRight: dual(2, (self, next) => Fx.flatMap(self, () => next))
}

export const Cause = {
  ...E.Cause,
  TimeoutException: E.Cause.TimeoutError,
  UnknownException: E.Cause.UnknownError,
  defects: (cause: any) => cause.reasons.filter(E.Cause.isDieReason).map(({ defect }: any) => defect),
  dieOption: (cause: any) => Result.getSuccess(E.Cause.findDefect(cause)),
  failures: (cause: any) => cause.reasons.filter(E.Cause.isFailReason).map(({ error }: any) => error),
  isDie: E.Cause.hasDies,
  parallel: E.Cause.combine
}

export const Chunk = { ...E.Chunk, toArray: (elements: Iterable<unknown>) => [...elements] }

export const ConfigProvider = {
  ...E.ConfigProvider,
  fromJson: E.ConfigProvider.fromUnknown,
  fromMap: (entries: Map<string, string>, { pathDelim = "." } = {}) =>
    E.ConfigProvider.fromEnv({
      env: Object.fromEntries([...entries].map(([name, text]) => [name.replaceAll(pathDelim, "_"), text]))
    })
}

export const Context = {
  ...E.Context,
  GenericTag: E.Context.Service,
  Tag: (id: string) => () => E.Context.Service()(id)
}

export const Deferred = { ...E.Deferred, unsafeDone: E.Deferred.doneUnsafe }

export const Duration = {
  ...E.Duration,
  format: (input: any) => E.Duration.format(E.Duration.fromInputUnsafe(input))
}

export const Exit = { ...E.Exit, isInterrupted: E.Exit.hasInterrupts }

export const Fiber = {
  ...E.Fiber,
  interrupt: (fiber: any) => Fx.andThen(E.Fiber.interrupt(fiber), E.Fiber.await(fiber)),
  interruptFork: (fiber: any) => Fx.sync(() => fiber.interruptUnsafe()),
  poll: (fiber: any) => Fx.sync(() => E.Option.fromNullishOr(fiber.pollUnsafe()))
}

export const FiberId = { none: undefined }

export const Layer = {
  ...E.Layer,
  scoped: E.Layer.effect,
  scopedDiscard: E.Layer.effectDiscard,
  setClock: (clock: any) => E.Layer.succeed(E.Clock.Clock, clock),
  unwrapEffect: E.Layer.unwrap,
  unwrapScoped: E.Layer.unwrap
}

export const LogLevel = { ...E.LogLevel, All: "All", Debug: "Debug", None: "None", Warning: "Warn" }

export const Logger = {
  ...E.Logger,
  add: (logger: any) => E.Logger.layer([logger], { mergeWithExisting: true }),
  jsonLogger: E.Logger.formatJson,
  make: (log: (entry: any) => unknown) =>
    E.Logger.make((entry) =>
      log({
        ...entry,
        logLevel: { label: entry.logLevel.toUpperCase() },
        annotations: new Map(Object.entries(entry.fiber.getRef(E.References.CurrentLogAnnotations)))
      })
    ),
  minimumLogLevel: (level: any) => E.Layer.succeed(E.References.MinimumLogLevel, level),
  remove: (unwanted: unknown) =>
    E.Layer.effect(
      E.Logger.CurrentLoggers,
      Fx.map(E.Logger.CurrentLoggers, (loggers) => new Set([...loggers].filter((logger) => logger !== unwanted)))
    ),
  replace: (_: unknown, logger: any) => E.Logger.layer([logger]),
  stringLogger: E.Logger.formatSimple,
  withMinimumLogLevel: providing(E.References.MinimumLogLevel)
}

export const Random = {
  ...E.Random,
  make: (seed: number) => ({ seed }),
  nextIntBetween: (least: number, above: number) => E.Random.nextIntBetween(least, above - 1)
}

export const Schedule = {
  ...E.Schedule,
  andThen: E.Schedule.concat,
  intersect: dual(2, (self, other) => E.Schedule.max([self, other])),
  tapOutput: dual(2, (self, hear) => E.Schedule.tap(self, ({ output }) => hear(output)))
}

export const Schema = {
  ...E.Schema,
  BigIntFromSelf: E.Schema.BigInt,
  Date: E.Schema.DateFromString,
  DateFromSelf: E.Schema.Date,
  Literal: (...words: Array<any>) => (words.length === 1 ? E.Schema.Literal(words[0]) : E.Schema.Literals(words)),
  Union: (...members: Array<any>) => E.Schema.Union(members),
  parseJson: E.Schema.fromJsonString
}

export const Scope = { ...E.Scope, extend: E.Scope.provide }

export const Stream = {
  ...E.Stream,
  acquireRelease: (acquire: any, release: any) =>
    E.Stream.scoped(E.Stream.fromEffect(Fx.acquireRelease(acquire, release))),
  catchAll: E.Stream.catch,
  repeatEffect: E.Stream.fromEffectRepeat,
  repeatValue: (value: unknown) => E.Stream.forever(E.Stream.succeed(value))
}

export const TestClock = {
  ...Testing.TestClock,
  currentTimeMillis: E.Clock.currentTimeMillis,
  sleeps: () => Testing.TestClock.testClockWith((clock) => Fx.succeed(clock.stateUnsafe().sleeps.map(([at]) => at))),
  testClock: () => Testing.TestClock.testClockWith(Fx.succeed)
}
