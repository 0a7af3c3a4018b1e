const crlf = (text: string): string => text.replace(/\r\n?|\n/g, "\r\n")

const quoted = (text: string): string => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`

/**
 * Encodes a form once, so that every attempt has the same boundary. `new Response(form).blob()` would too,
 * but it reads every file into memory, where this Blob only refers to them.
 */
export const multipart = (form: FormData): Blob => {
  const boundary = `seawall-${crypto.getRandomValues(new Uint32Array(4)).join("")}`
  const parts: Array<BlobPart> = []
  for (const [name, value] of form) {
    parts.push(`--${boundary}\r\nContent-Disposition: form-data; name=${quoted(crlf(name))}`)
    if (typeof value === "string") parts.push("\r\n\r\n", crlf(value))
    else {
      const type = value.type || "application/octet-stream"
      parts.push(`; filename=${quoted(value.name)}\r\nContent-Type: ${type}\r\n\r\n`, value)
    }
    parts.push("\r\n")
  }
  return new Blob([...parts, `--${boundary}--\r\n`], { type: `multipart/form-data; boundary=${boundary}` })
}
