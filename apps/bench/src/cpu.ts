import { quantile } from "@seawall/testing/simulator/quantile"

export const cpuMicros = async (work: () => Promise<unknown>): Promise<number> => {
  const before = process.cpuUsage()
  await work()
  const { system, user } = process.cpuUsage(before)
  return user + system
}

export const median = (values: ReadonlyArray<number>): number => quantile(values, 0.5)
