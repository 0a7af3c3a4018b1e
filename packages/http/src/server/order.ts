/** The middleware from the outside in. A refusal must be made outside Idempotency, or it would be a key's response. */
export const depths = { admission: 0, deadline: 1, idempotency: 2, problems: 3 } as const
