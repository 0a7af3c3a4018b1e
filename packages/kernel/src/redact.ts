export { safeCause } from "./redact/safeCause.ts"
export { scrub, shown } from "./redact/scrub.ts"
export { bareUrl, isSecretName, decoded, safeUrl, secretsOf } from "./redact/secrets.ts"
