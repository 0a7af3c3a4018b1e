#!/bin/sh
# Makes a network and a server on it. Run it again at any time, from any machine: it makes only what is missing.
set -eu

network=$(seawall run --check-first --check-output \
  --check 'openstack network list --name shop -f value -c ID' \
  -- openstack network create shop -f value -c id)

server=$(seawall run --check-first --check-output \
  --check 'openstack server list --name web -f value -c ID' \
  -- openstack server create web --flavor small --image debian --network "$network" -f value -c id)

seawall wait --for ACTIVE -- openstack server show "$server" -f value -c status >/dev/null
echo "$server"
