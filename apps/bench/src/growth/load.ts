import type { Clients, Policies } from "./faces.ts"

/** A job of `size` units. It fails if the outcome is wrong. */
export interface Job<Face> {
  readonly size: number
  readonly run: (face: Face, size: number) => Promise<unknown>
}

export interface Load {
  readonly policy?: Job<Policies>
  readonly http?: Job<Clients>
}

type Each = (index: number) => Promise<unknown>

export const inTurn = async (count: number, each: Each): Promise<void> => {
  for (let index = 0; index < count; index++) await each(index)
}

export const atOnce = (count: number, each: Each): Promise<unknown> =>
  Promise.all(Array.from({ length: count }, (_, index) => each(index)))

export const fails = (call: Promise<unknown>): Promise<void> =>
  call.then(
    () => Promise.reject(new Error("A call that must fail has succeeded.")),
    () => {}
  )

export const makeLatch = (): { readonly opened: Promise<void>; readonly open: () => void } => {
  let open!: () => void
  return { opened: new Promise((resolve) => (open = resolve)), open }
}
