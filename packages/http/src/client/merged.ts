/**
 * `{ ...base, ...changes }` for code that every request runs. In Node 20 a literal that starts with a spread and
 * then adds fields gets a new hidden class each time, which slows all the code that reads it.
 */
export const merged = <Base extends object, Changes extends object>(base: Base, changes: Changes): Base & Changes =>
  Object.assign({}, base, changes)
