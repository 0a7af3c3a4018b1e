import * as Config from "effect/Config"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import * as SchemaIssue from "effect/SchemaIssue"

export { Boolean as flagConfig, type ConfigError } from "effect/Config"

export const mapOrRefuse = <A, B>(config: Config.Config<A>, parse: (found: A) => B): Config.Config<B> =>
  Config.mapEffect(config, (found) =>
    Effect.try({
      try: () => parse(found),
      catch: (error) =>
        new Config.ConfigError(
          new Schema.SchemaError(new SchemaIssue.InvalidValue({ message: (error as Error).message }))
        )
    })
  )

export const textConfig = (name: string, objection: (text: string) => string | undefined): Config.Config<string> =>
  Config.schema(Schema.String.check(Schema.makeFilter(objection)), name)
