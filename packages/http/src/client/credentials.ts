const credentialHeaders = ["authorization", "x-api-key", "api-key", "x-auth-token", "x-goog-api-key", "private-token"]

/** A signed header differs on every request. This finds the part that names the signer. */
const signer = /\b(?:Credential=[^/,]+|oauth_token="[^"]+"|keyId="[^"]+")/

/** Two 32-bit FNV-style hashes: the same in every process, and too short to hold the credential. */
const digest = (text: string): string => {
  let low = 0x811c9dc5
  let high = 0x9e3779b9
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index)
    low = Math.imul(low ^ code, 0x01000193)
    high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15)
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`
}

/** Names the limit that a request counts against, by its credential and its model, without revealing the credential. */
export const accountOf = (headers: Readonly<Record<string, string>>, model = ""): string | undefined => {
  let account = model && `${model}\n`
  for (const name of credentialHeaders) {
    const value = headers[name]
    if (value !== undefined) account += signer.exec(value)?.[0] ?? value
  }
  return account === "" ? undefined : digest(account)
}
