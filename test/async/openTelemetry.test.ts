import { trace } from "@opentelemetry/api"
import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics"
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node"
import { createFetch, createPolicy } from "seawall/async"
import { beforeEach, expect, it } from "vitest"
import { outcome, sleep, useVirtualTime } from "./time.ts"

useVirtualTime()

const exporter = new InMemorySpanExporter()
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register()
beforeEach(() => exporter.reset())

const inSpan = (name: string, call: () => Promise<unknown>) =>
  trace.getTracer("test").startActiveSpan(name, (span) => call().finally(() => span.end()))

class Reader extends MetricReader {
  protected async onForceFlush() {}
  protected async onShutdown() {}
}

it("shows retries on the active span and in the meter", async () => {
  const reader = new Reader()
  const meter = new MeterProvider({ readers: [reader] }).getMeter("test")
  const statuses = [503, 503, 200]
  const fetch = async () => new Response("", { status: statuses.shift()! })
  const guarded = createFetch({ name: "api", fetch, openTelemetry: { trace, meter } })
  await outcome(inSpan("request", () => guarded("http://127.0.0.1/")))

  const [span] = exporter.getFinishedSpans()
  expect(span!.attributes).toEqual({ "http.request.resend_count": 2 })
  expect(span!.events).toMatchObject(
    [1, 2].map((n) => ({ name: "seawall.Retry", attributes: { error: "ServerError", "http.request.resend_count": n } }))
  )
  const { metrics } = (await reader.collect()).resourceMetrics.scopeMetrics[0]!
  expect(Object.fromEntries(metrics.map(({ dataPoints, descriptor }) => [descriptor.name, dataPoints]))).toMatchObject({
    seawall_retries: [{ value: 2, attributes: { policy: "api", error: "ServerError" } }],
    seawall_calls: [{ value: 1, attributes: { outcome: "success" } }],
    seawall_call_seconds: [{ value: { count: 1 } }]
  })
})

it("shows a wait on the span that waited, and runs its work in that span", async () => {
  const policy = createPolicy({ bulkhead: 1, openTelemetry: { trace } })
  const work = () => (trace.getActiveSpan()!.addEvent("work"), sleep(100))
  await outcome(Promise.all(["first", "second"].map((name) => inSpan(name, () => policy.run(work)))))
  expect(exporter.getFinishedSpans().map(({ events }) => events.map(({ name }) => name))).toEqual([
    ["work"],
    ["seawall.Waited", "work"]
  ])
})
