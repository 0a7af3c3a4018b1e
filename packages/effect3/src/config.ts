import * as Config from "effect/Config"
import * as ConfigError from "effect/ConfigError"
import * as Either from "effect/Either"

export { boolean as flagConfig } from "effect/Config"
export type { ConfigError } from "effect/ConfigError"

/** `parse` throws an Error whose message says what is wrong. */
export const mapOrRefuse = <A, B>(config: Config.Config<A>, parse: (found: A) => B): Config.Config<B> =>
  Config.mapOrFail(config, (found) =>
    Either.try({ try: () => parse(found), catch: (error) => ConfigError.InvalidData([], (error as Error).message) })
  )

/** The text under a name. If `objection` gives a reason, it fails with that and the full path. */
export const textConfig = (name: string, objection: (text: string) => string | undefined): Config.Config<string> =>
  Config.nested(
    Config.mapOrFail(Config.string(), (text) => {
      const reason = objection(text)
      return reason === undefined ? Either.right(text) : Either.left(ConfigError.InvalidData([], reason))
    }),
    name
  )
