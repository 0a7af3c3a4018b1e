import type { FiberId } from "effect/FiberId"
import * as Scheduler from "effect/Scheduler"
import type { AnyFiber } from "./frame.ts"

/**
 * Effect's default scheduler, but one child uses the task queue of the parent that waits for it. The default makes a
 * queue for each fiber that suspends and keeps it in a WeakMap, which is an eighth of what a timeout costs.
 */
class SharedQueue implements Scheduler.Scheduler {
  private readonly child: FiberId
  private readonly owner: AnyFiber

  constructor(child: FiberId, owner: AnyFiber) {
    this.child = child
    this.owner = owner
  }

  ownerFor(fiber: AnyFiber): AnyFiber {
    return fiber.id() === this.child ? this.owner : fiber
  }

  shouldYield(fiber: AnyFiber): number | false {
    return Scheduler.defaultScheduler.shouldYield(fiber)
  }

  scheduleTask(task: Scheduler.Task, priority: number, fiber?: AnyFiber): void {
    Scheduler.defaultScheduler.scheduleTask(task, priority, fiber && this.ownerFor(fiber))
  }
}

/** The scheduler for a child that `parent` waits for. Nothing, if the user has chosen one. */
export const sharingQueueWith = (parent: AnyFiber, child: FiberId): Scheduler.Scheduler | undefined => {
  const scheduler = parent.currentScheduler
  if (scheduler instanceof SharedQueue) return new SharedQueue(child, scheduler.ownerFor(parent))
  return scheduler === Scheduler.defaultScheduler ? new SharedQueue(child, parent) : undefined
}
