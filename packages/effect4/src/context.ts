import * as Context from "effect/Context"

export type { ServiceClass } from "effect/Context"

export const serviceKey: <Identifier, Shape = Identifier>(key: string) => Context.Service<Identifier, Shape> =
  Context.Service

export const serviceClass =
  <const Id extends string>(id: Id) =>
  <Self, Shape>(): Context.ServiceClass<Self, Id, Shape> =>
    Context.Service<Self, Shape>()(id)
