#!/bin/sh
# Deletes what up.sh made, or whatever is left of it.
set -eu

seawall run --check-first --check '! openstack server show web' -- openstack server delete web

# The network cannot go while the server has a port on it.
seawall wait --gone -- openstack server show web -f value -c status

seawall run --check-first --check '! openstack network show shop' -- openstack network delete shop
