import { firstSentence } from "./help.ts"
import type { Subcommand } from "./Subcommand.ts"
import { isOption, type Parameter } from "./values.ts"

type Script = (subcommands: ReadonlyArray<Subcommand>) => ReadonlyArray<string>

const optionsOf = ({ parameters }: Subcommand): ReadonlyArray<Parameter<unknown>> =>
  Object.values(parameters).filter(isOption)

const names = (named: ReadonlyArray<{ readonly name: string }>): string => named.map(({ name }) => name).join(" ")

/** Sets `choices` for the subcommand in `$1`, which is empty while that is being typed. bash and zsh both read it. */
const choices: Script = (subcommands) => [
  "_seawall_choices() {",
  '  case "$1" in',
  `    "") choices="${names(subcommands)} --help --version --completions";;`,
  ...subcommands.map((each) => `    ${each.name}) choices="${names(optionsOf(each))} --help";;`),
  "  esac",
  "}"
]

const bash: Script = (subcommands) => [
  ...choices(subcommands),
  "_seawall() {",
  '  local choices= typed="${COMP_WORDS[COMP_CWORD]}"',
  '  [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *" -- "* ]] && return',
  '  if ((COMP_CWORD == 1)); then _seawall_choices ""; elif [[ $typed == -* ]]; then _seawall_choices "${COMP_WORDS[1]}"; fi',
  '  COMPREPLY=($(compgen -W "$choices" -- "$typed"))',
  "}",
  "complete -F _seawall -o bashdefault -o default seawall"
]

const zsh: Script = (subcommands) => [
  "#compdef seawall",
  ...choices(subcommands),
  "_seawall() {",
  "  local choices",
  '  if ((CURRENT == 2)); then _seawall_choices ""; elif ((${words[(i)--]} >= CURRENT)); then _seawall_choices "$words[2]"; fi',
  "  compadd -- ${=choices} || _files",
  "}",
  'if [ "$funcstack[1]" = _seawall ]; then _seawall "$@"; else compdef _seawall seawall; fi'
]

const fishHelp = (description: string): string => `-d '${firstSentence(description).replace(/['\\]/g, "\\$&")}'`

const fish: Script = (subcommands) =>
  subcommands.flatMap((each) => [
    `complete -c seawall -n __fish_use_subcommand -f -a ${each.name} ${fishHelp(each.description)}`,
    ...optionsOf(each).map(
      ({ description, kind, name }) =>
        `complete -c seawall -n '__fish_seen_subcommand_from ${each.name}' -l ${name.slice(2)}${kind ? " -r" : ""} ${fishHelp(description)}`
    )
  ])

export const completionScripts: ReadonlyMap<string, Script> = new Map(Object.entries({ bash, zsh, fish }))
