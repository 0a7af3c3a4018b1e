import type { Destination } from "../gate/destination.ts"
import type { Pass } from "../gate/pass.ts"
import type { Call } from "./call.ts"
import { Choice } from "./choice.ts"
import type { Timer } from "./timers.ts"

/** While no other endpoint may be asked, it looks again this often, in milliseconds. */
const lookAgainAfter = 1000

/** Gets a pass for a second copy at another endpoint than `taken`, and waits in line for it if need be. */
export const copyElsewhere = <A>(
  call: Call<A>,
  taken: Destination,
  isWanted: () => boolean,
  launch: (pass: Pass) => void
): Timer => {
  const { timers } = call
  let pending: Timer | undefined
  const lookLater = (): void => void (pending = timers.at(timers.now() + lookAgainAfter, look))
  // The gate that admits it is in the middle of its own work, so the copy starts on another stack.
  const launchSoon = (pass: Pass): void => {
    const withdraw = (): void => pass.gate.withdraw(pass, timers.now())
    const timer = timers.at(timers.now(), () => {
      pending = undefined
      if (isWanted()) launch(pass)
      else withdraw()
    })
    pending = {
      cancel: () => {
        timer.cancel()
        withdraw()
      }
    }
  }
  const look = (): void => {
    pending = undefined
    if (!isWanted()) return
    const choice = new Choice(call.shared.gates, call, call.itinerary!)
    const pass = choice.tryEnter(timers.now(), taken)
    if (pass !== undefined) return launch(pass)
    if (choice.asked.length === 0) return lookLater()
    pending = choice
    choice.wait((chosen) => (typeof chosen === "object" && "pass" in chosen ? launchSoon(chosen.pass) : lookLater()))
  }
  look()
  return { cancel: () => pending?.cancel() }
}
