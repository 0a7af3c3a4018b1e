/** Headers whose values are no secret, whatever words their names hold. */
export const isHarmlessName = (name: string): boolean =>
  /^(?:accept(?:-.*)?|content-(?:type|length|encoding|language)|user-agent|host|origin|connection|cache-control|pragma|date|te|range|expect|transfer-encoding|if-.*|sec-fetch-.*|(?:.*-)?idempotency-key|(?:.*-)?ratelimit-.*|traceparent|b3|x-request-id|x-stainless-.*|.*-version|(?:anthropic|openai)-beta)$/i.test(
    name
  )

const secretWord =
  /auth|key|token|secret|pass|pwd|credential|signature|session|cookie|jwt|bearer|assertion|[cx]srf|(?:^|[-_.])(?:sig|sid|pw|pin|t?otp|cv[cv])(?:$|[-_.])/i

/**
 * Whether a header, cookie, query parameter or field of this name may hold a credential.
 * It is the one list: errors, spans and redirects all go by it.
 */
export const isSecretName = (name: string): boolean => secretWord.test(name) && !isHarmlessName(name)
