import { Struct } from "effect"
import type { Scenario } from "seawall/testing"

type ElementOf<List> = Extract<List, ReadonlyArray<unknown>>[number]

export type Incident = ElementOf<Scenario["incidents"]>
export type Limit = ElementOf<Scenario["dependency"]["limits"]>

export type Flow = ElementOf<Scenario["traffic"]> & {
  /** Nothing is wrong with a bystander, so it must not be slowed. A hopeless flow's losses do not count. */
  readonly role?: "bystander" | "hopeless"
}

/** A scenario, and what is needed to judge a client in it. */
export interface Sketch extends Omit<Scenario, "traffic"> {
  readonly traffic: ReadonlyArray<Flow>
  /** Retries make its incident worse, so a good client loses half of what the rivals do. */
  readonly isOverload?: boolean
  /** The seconds that the dependency needs for the batch. */
  readonly leastTime?: number
  /** Where HTTP requests carry their account: a header, or a query key after "?". Default "authorization". */
  readonly credential?: string
}

export interface World extends Sketch {
  readonly name: string
  readonly kind: string
}

/** Seeded choices. */
export interface Draw {
  readonly pick: <const A>(...values: ReadonlyArray<A>) => A
  /** Each order of magnitude is as likely as another. */
  readonly between: (low: number, high: number) => number
}

/** Draws one world's sizes. Times in a kind are in seconds. */
export type Kind = (draw: Draw) => Sketch

export const seconds = (amount: number): string => `${Math.round(amount * 1000)}ms`

/** The simulator's service times have a mean this far above their median, unless `p99` is given. */
const meanOverMedian = 1.045

/** The `latency` at which requests take `mean` seconds on average. */
export const averaging = (mean: number): string => seconds(mean / meanOverMedian)

const collections = "books authors shelves loans members fines branches holds genres notices".split(" ")

const allRoutes = ["", "/notes", "/links"].flatMap((end) => collections.map((name) => `/api/${name}/{id}${end}`))

/** One route, a few, or many. */
export const someRoutes = ({ pick }: Draw): ReadonlyArray<string> => allRoutes.slice(0, pick(1, 5, 30))

export const scenarioOf = ({ name, seed, clients, traffic, dependency, incidents, policy }: World): Scenario => ({
  name,
  seed,
  clients,
  traffic: traffic.map((flow) => Struct.omit(flow, "role")),
  dependency,
  incidents,
  policy
})
