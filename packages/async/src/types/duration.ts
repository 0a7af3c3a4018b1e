/** Milliseconds, or a text such as `"500ms"`, `"10s"`, `"1m30s"` or `"2 minutes"`. */
export type Duration = number | `${number}${string}`
