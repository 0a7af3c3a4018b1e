import { createHash } from "node:crypto"

/** Names a key's record, whatever the key's text or length. As JSON, broken surrogates stay distinct. */
export const recordId = (key: string): string => createHash("sha256").update(JSON.stringify(key)).digest("hex")
