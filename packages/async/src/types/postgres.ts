interface PoolClient {
  query(statement: string, parameters: Array<string>): Promise<{ readonly rows: ReadonlyArray<object> }>
  release(destroy?: boolean): void
  on(event: "error", listener: () => void): unknown
  off(event: "error", listener: () => void): unknown
}

/** What the journal uses of a `Pool` of the package pg. */
export interface Pool {
  connect(): Promise<PoolClient>
  readonly totalCount: number
  readonly ending?: boolean
  readonly options?: { readonly max?: number | undefined }
}
