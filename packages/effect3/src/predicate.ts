export { isObject as isObjectKeyword, isRecord } from "effect/Predicate"
