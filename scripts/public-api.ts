// Prints every public export, one to a line. `api.txt` is its output.
import ts from "typescript"
import { asyncEntries, entries as effectEntries } from "./entries.ts"

const entries = [...effectEntries, ...asyncEntries]

const program = ts.createProgram(
  entries.map(({ source }) => source),
  { module: ts.ModuleKind.NodeNext, allowImportingTsExtensions: true, noEmit: true, types: [] }
)
const checker = program.getTypeChecker()

const exportsOf = (module: ts.Symbol, prefix: string): ReadonlyArray<string> =>
  checker.getExportsOfModule(module).flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported
    if (symbol.flags & ts.SymbolFlags.ValueModule) return exportsOf(symbol, `${prefix}${exported.name}.`)
    return `${prefix}${exported.name}${symbol.flags & ts.SymbolFlags.Value ? "" : " (type)"}`
  })

for (const { source, specifier } of entries) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(source)!)!
  console.log(exportsOf(module, `${specifier}: `).toSorted().join("\n"))
}
