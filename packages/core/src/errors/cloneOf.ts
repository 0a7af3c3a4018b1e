const clones = new WeakMap<object, object>()

/**
 * Clones a request or a response that belongs to the user. When a clone is collected, Node 20 cancels the body of its
 * original, so the clone is kept for as long as that is.
 */
export const cloneOf = <Message extends { clone(): Message }>(original: Message): Message => {
  const clone = original.clone()
  clones.set(original, clone)
  return clone
}
