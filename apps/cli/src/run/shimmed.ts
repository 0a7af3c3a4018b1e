/** The tools that can create something. The build makes a copy of shim.sh for each, in a directory of its name. */
export const shimmed: ReadonlyArray<string> = [
  "openstack",
  "curl",
  "aws",
  "gh",
  "kubectl",
  "wget",
  "psql",
  "docker",
  "helm",
  "terraform"
]
