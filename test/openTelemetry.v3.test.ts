import * as Metrics from "@effect/opentelemetry/Metrics"
import * as Resource from "@effect/opentelemetry/Resource"
import * as Tracer from "@effect/opentelemetry/Tracer"
import { expect, it } from "@effect/vitest"
import { MetricReader } from "@opentelemetry/sdk-metrics"
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base"
import { Effect, Layer } from "effect"
import { Policy } from "seawall"
import { fastForward, Script } from "seawall/testing"

class Reader extends MetricReader {
  protected async onForceFlush() {}
  protected async onShutdown() {}
}

const spans = new InMemorySpanExporter()
const reader = new Reader()
const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] })
const telemetry = Layer.merge(
  Tracer.layer,
  Metrics.layer(() => reader)
).pipe(Layer.provide([Layer.succeed(Tracer.OtelTracerProvider, provider), Resource.layer({ serviceName: "test" })]))

it.scoped("exports metrics and span events through OpenTelemetry", () =>
  Effect.gen(function* () {
    const api = yield* Script.effect([503, 200])
    const policy = yield* Policy.make({ name: "exported" })
    yield* fastForward(Effect.withSpan(policy.run(api.call), "handler"))

    expect(spans.getFinishedSpans().find(({ name }) => name === "handler")?.events).toMatchObject([
      { name: "seawall.Retry", attributes: { policy: "exported", attempt: 1, error: "ServerError" } }
    ])
    const { resourceMetrics } = yield* Effect.promise(() => reader.collect())
    const points = (name: string) =>
      resourceMetrics.scopeMetrics[0]!.metrics.filter(({ descriptor }) => descriptor.name === name)
        .flatMap(({ dataPoints }): Array<any> => dataPoints)
        .filter(({ attributes }) => attributes.policy === "exported")
    expect(points("seawall_calls")).toMatchObject([{ value: 1, attributes: { outcome: "success" } }])
    expect(points("seawall_retries")).toMatchObject([{ value: 1, attributes: { error: "ServerError" } }])
    expect(points("seawall_call_seconds")).toMatchObject([{ value: { count: 1 } }])
  }).pipe(Effect.provide(telemetry))
)
