#!/bin/sh
# Stands first in a script's PATH. It notes the call for recorder.ts, and then becomes the real TOOL.
(
  set -f -- TOOL "$@"
  IFS='
'
  # One directory for each enclosing run, the innermost first.
  outer=
  for at in $SEAWALL_CALLS; do
    printf '%s\0' "$#" "$@" >>"$at/$$.call" || continue
    case TOOL in sudo | doas | ssh) continue ;; esac
    echo $$ >>"$at/running"
    while read -r pid; do [ "$pid" = $$ ] || ! kill -0 "$pid" || : >"$at/overlap"; done <"$at/running"
    echo $$ >"$at/running"
    # The mark shows where this call's part of stderr begins. An outer run gets stderr too late for that.
    if [ "$outer" ]; then : >"$at/overlap"; else printf '\036%s\036' "$at" 1<>"$at/../stderr"; fi
    outer=yes
  done
) 2>/dev/null

# wget would send a create again if its connection dropped.
case "TOOL $*" in wget*" --post-"[df]* | wget*" --meth"*[=\ ][Pp][AOao][STst][CTct]*) set -- -t 1 "$@" ;; esac

PATH=:$PATH:
while [ "$PATH" != "${PATH#*":${0%/*}:"}" ]; do PATH=${PATH%%":${0%/*}:"*}:${PATH#*":${0%/*}:"}; done
PATH=${PATH#:}
PATH=${PATH%:}
exec TOOL "$@"
