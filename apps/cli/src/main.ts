import { explain } from "./explain.ts"
import { journal } from "./journal/command.ts"
import { plan } from "./plan.ts"
import { run } from "./run/command.ts"
import { runProcess } from "./runProcess.ts"
import { simulate } from "./simulate/command.ts"
import { wait } from "./wait.ts"

runProcess([run, wait, plan, explain, journal, simulate])
