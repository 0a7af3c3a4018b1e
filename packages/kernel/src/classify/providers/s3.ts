import type { Provider } from "./Provider.ts"

/**
 * A copy, or the completion of an upload in parts, answers 200 at once and may fail later.
 * https://github.com/aws/aws-sdk-js-v3/issues/1657
 */
export const s3: Provider = {
  hidesErrors: (_, { headers, method, url }) =>
    method === "PUT" ? "x-amz-copy-source" in headers : method === "POST" && url?.search.includes("uploadId=") === true
}
