// Only re-exports. With code of its own, the build leaves bare imports in it, about which users' bundlers warn.
export * from "./errors/attemptErrors.ts"
export * from "./errors/endingErrors.ts"
export { ErrorTypeId } from "./errors/errorClass.ts"
export * from "./errors/seawallError.ts"
