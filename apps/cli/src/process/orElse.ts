/** For a look at a file or process that may be gone, or belong to another user. */
export const orElse = <A, B>(look: () => A, otherwise: B): A | B => {
  try {
    return look()
  } catch {
    return otherwise
  }
}
