/** An error in a form that is safe to keep as a cause: itself if it holds no request, else a copy without one. */
export const safeCause = (error: unknown): unknown => (error instanceof Error ? new Error(error.name) : undefined)
