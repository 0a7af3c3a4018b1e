import { busy, conflicting, duplicate, exhausted } from "../rulings.ts"
import { oneOf, type Provider } from "./Provider.ts"

export const openStack: Provider = {
  rules: [
    // Neutron: https://opendev.org/openstack/neutron-lib, neutron_lib/exceptions/__init__.py
    { code: oneOf("OverQuota IpAddressGenerationFailure"), means: exhausted },
    { statuses: [409], message: /No more IP addresses available/, means: exhausted },
    // Nova: https://opendev.org/openstack/nova, nova/exception.py
    { statuses: [409], message: /while it is in task_state (?<state>[\w-]{1,40})/, means: busy },
    { statuses: [409], message: /while it is in vm_state (?<state>building)\b/, means: busy },
    { statuses: [409], message: /while it is in vm_state (?<state>[\w-]{1,40})/, means: conflicting },
    { statuses: [409], message: /^Instance \S{1,80} is (?<state>locked)/, means: conflicting },
    { statuses: [409], message: /^Instance \S{1,80} is not ready/, means: busy },
    { statuses: [403, 413], message: /Maximum number of [\w ]{1,40}(?:allowed \(\d+\) )?exceeded/, means: exhausted },
    // Cinder, whose quotas come with `Retry-After: 0`: https://opendev.org/openstack/cinder, cinder/exception.py
    { statuses: [413], message: /^(?:\w+(?:LimitExceeded|ExceedsLimit|Quota)):/, means: exhausted },
    {
      statuses: [400],
      message: /status must be .{0,300}current status is:? '?(?<state>[a-z]{1,20}ing(?:-[a-z]{1,20})?)\b/is,
      means: busy
    },
    {
      statuses: [400],
      message: /status must be .{0,300}current status is:? '?(?<state>[\w-]{1,40})/is,
      means: conflicting
    },
    { statuses: [400], message: /Invalid (?:volume|snapshot|backup): .{0,300}status must be/is, means: conflicting },
    // Glance: https://opendev.org/openstack/glance, glance/common/exception.py and glance/api/v2/image_data.py
    {
      statuses: [413],
      message: /Image storage media is full|The limit has been exceeded on the number of|is over (?:the )?limit/,
      means: exhausted
    },
    { statuses: [400, 409], message: /Image status transition from (?<state>\w{1,40}) to/, means: conflicting },
    // Keystone: https://opendev.org/openstack/keystone, keystone/resource/core.py
    { statuses: [409], message: /it is not permitted to have two projects/, means: duplicate },
    // Octavia: https://opendev.org/openstack/octavia, octavia/common/exceptions.py
    {
      statuses: [409],
      message: /already has a (?:health monitor|default pool)|^Already an entity with/,
      means: duplicate
    },
    { statuses: [503], message: /^Project busy\./, means: busy },
    { statuses: [409], message: /Invalid state (?<state>PENDING_[A-Z]{1,20})/, means: busy },
    { statuses: [409], message: /Invalid state (?<state>[A-Z_]{1,40}) of/, means: conflicting },
    { statuses: [409], message: /is immutable and cannot be updated/, means: busy }
  ]
}
