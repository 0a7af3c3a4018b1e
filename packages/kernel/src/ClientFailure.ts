/** What an error of Effect's HTTP client says, in one form for both majors of Effect. */

export type RequestReason = "Transport" | "Encode" | "InvalidUrl"
export type ResponseReason = "StatusCode" | "Decode" | "EmptyBody"

export interface Details<Request> {
  readonly request: Request
  readonly cause?: unknown
  readonly description?: string
}

export type ClientFailure<Request, Response> =
  | (Details<Request> & { readonly reason: RequestReason; readonly response?: undefined })
  | (Details<Request> & { readonly reason: ResponseReason; readonly response: Response })
