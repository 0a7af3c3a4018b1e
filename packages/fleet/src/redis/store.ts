import type { Store } from "../store.ts"
import { Connection } from "./connection.ts"
import { RedisMember } from "./member.ts"
import { settingsOf } from "./settings.ts"

/** Throws on an option that is unknown or makes no sense. It connects when the first policy joins. */
export const openRedis = (options: unknown): Store & { close(): void } => {
  const settings = settingsOf(options)
  const connection = new Connection(settings.source)
  return {
    join: (name, listener) => new RedisMember(connection, settings, name, listener),
    close: () => connection.close()
  }
}
