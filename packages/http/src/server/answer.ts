import { HttpServerResponse } from "#compat/httpServer"
import { type Problem, problemType, textOf } from "./rules/problem.ts"

type Response = HttpServerResponse.HttpServerResponse

/** By body, since middleware that adds a header makes a new response around the same body. */
const problemByBody = new WeakMap<object, Problem>()

export const answerWith = (problem: Problem): Response => {
  const { headers, status } = problem
  const response = HttpServerResponse.text(textOf(problem), { status, headers, contentType: problemType })
  problemByBody.set(response.body, problem)
  return response
}

/** The problem that Seawall's own middleware made a response from, if it did. */
export const problemIn = (response: Response): Problem | undefined => problemByBody.get(response.body)
