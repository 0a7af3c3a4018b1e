// Effect's own base64 builds its text a character at a time, which blocks the event loop for seconds on megabytes.

/** Few enough bytes to pass as arguments, and a multiple of three, so that only the last piece is padded. */
const piece = 3 * 4096

export const toBase64 = (bytes: Uint8Array): string => {
  let text = ""
  for (let start = 0; start < bytes.length; start += piece) {
    text += btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + piece)) as string)
  }
  return text
}

/** It throws on text that is not base64. */
export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> => {
  const binary = atob(text)
  const bytes = new Uint8Array(binary.length)
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index)
  return bytes
}
