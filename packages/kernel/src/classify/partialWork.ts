import { at, integerAt, isObject } from "./fields.ts"

/** What bulk APIs call their counts and lists of finished items. */
const workDone =
  /^(?:(?:num|n|total|items?|rows?|records?|docs?)_?)?(?:created|updated|deleted|inserted|upserted|modified|removed|written|indexed|imported|processed|succeeded|successful|success(?:es)?|accepted|affected|sent)(?:_?(?:count|items|rows|records|ids))?$/i

/** A larger number under such a name is a time, as in `"created": 1799060402`. */
const isCount = (value: unknown): boolean => typeof value === "number" && value > 0 && value < 1e9

const succeeded = (item: unknown): boolean =>
  [item, ...Object.values(isObject(item) ? item : {})].some((result) => {
    const status = integerAt(result, "status") ?? integerAt(result, "statusCode")
    return (status !== undefined && status >= 200 && status < 300) || at(result, "success") === true
  })

/** Whether a body counts or lists items that were done, as Elasticsearch's 429 to an update by query does. */
export const showsWork = (value: unknown, depth = 0): boolean => {
  if (Array.isArray(value)) return value.some(succeeded)
  if (!isObject(value) || depth > 2) return false
  return Object.entries(value).some(
    ([name, field]) =>
      (workDone.test(name) && (isCount(field) || (Array.isArray(field) && field.length > 0))) ||
      showsWork(field, depth + 1)
  )
}

/** The same, for JSON that was cut short. */
export const cutShowsWork = (text: string): boolean =>
  /"status(?:Code)?": ?2\d\d\b/.test(text) ||
  Array.from(text.matchAll(/"(\w{1,30})" ?: ?(?:(\d+)|\[\s*[^\s\]])/g)).some(
    ([, name = "", count]) => workDone.test(name) && (count === undefined || isCount(Number(count)))
  )
