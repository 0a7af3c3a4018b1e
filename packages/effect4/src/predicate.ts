export { isObject as isRecord, isObjectKeyword } from "effect/Predicate"
