export { effect as scopedLayer, unwrap as unwrapLayer } from "effect/Layer"
