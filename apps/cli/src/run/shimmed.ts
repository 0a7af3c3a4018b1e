/** They start a program where no shim can see it, so their own arguments are read. */
export const escapes: ReadonlyArray<string> = ["sudo", "doas", "ssh"]

/** Those, and the tools that can create something. The build makes a copy of shim.sh for each, in a directory of its name. */
export const shimmed: ReadonlyArray<string> = [
  ...escapes,
  ..."openstack curl aws gh kubectl wget psql docker helm terraform".split(" ")
]
