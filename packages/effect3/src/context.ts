export { GenericTag as serviceKey, Tag as serviceClass, type TagClass as ServiceClass } from "effect/Context"
