export { scoped as scopedLayer, unwrapEffect as unwrapLayer } from "effect/Layer"
