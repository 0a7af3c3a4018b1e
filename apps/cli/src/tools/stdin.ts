import { psqlPlan } from "./psql.ts"

/** `-` and `/dev/stdin` as an operand or a value, and options such as `--password-stdin`. */
const namesStdin = /^(?:-|-[fT]-|.*[@=<]-|.*\/dev\/(?:stdin|fd\/0)|--[\w-]*stdin)$/s
/** After these, `-` is stdout. */
const namesOutput = /^(?:-[a-zA-Z]*[oOD]|--(?:output[\w-]*|dump-header|stderr|trace[\w-]*))(?:=-)?$/

/** Whether a program's arguments show that it reads its stdin. No for a program that is not known. */
export const readsStdin = (program: string, args: ReadonlyArray<string>): boolean => {
  if (program === "ssh") return !args.some((arg) => /^-[46AaCqTtv]*[nfN][46AaCqTtvnfN]*$/.test(arg))
  if (program === "psql") return psqlPlan(args).readsStdin
  if (/^(?:read|xargs|tee|tr)$/.test(program)) return true
  if (/^(?:cat|head|tail|sort|wc|gzip)$/.test(program) && args.every((arg) => /^(?:-|\d+$|\$[@*]$)/.test(arg)))
    return true
  if (/^(?:docker|kubectl)$/.test(program) && args.some((arg) => /^(?:-t?it?|--interactive)$/.test(arg))) return true
  return (
    !/^(?:cd|echo|printf|git|set|su|\[\[?|test)$/.test(program) &&
    args.some((arg, at) => namesStdin.test(arg) && !namesOutput.test(arg) && !namesOutput.test(args[at - 1] ?? ""))
  )
}
