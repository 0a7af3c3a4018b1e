// The subcommands that a script calls again and again, in a bundle that is spared what only the simulator needs.
import { run } from "./run/command.ts"
import { runProcess } from "./runProcess.ts"
import { wait } from "./wait.ts"

runProcess([run, wait])
