# The most that this agent may ever be granted. The security team owns this file; no build writes it.
version: 1
filesystem_policy:
  include_workdir: true
  read_only: [/opt/java/openjdk, /dev/random, /sys/fs/cgroup] # what a JVM needs
  read_write: [/var/cache]
network_policies:
  github:
    endpoints:
      - {host: api.github.com, port: 443, protocol: rest, access: read-only, enforcement: enforce}
    binaries:
      - path: /opt/java/openjdk/bin/java
      - path: /usr/bin/gh # the provider's profile grants this one
  wiki:
    endpoints:
      - host: wiki.example.com
        port: 443
        protocol: mcp
        enforcement: enforce
        mcp:
          versions: ["2025-03-26", "2025-06-18", "2025-11-25"]
        rules:
          - allow: {method: initialize}
          - allow: {method: notifications/initialized}
          - allow: {method: tools/list}
          - allow: {method: tools/call, tool: {any: [search, "read_*"]}}
    binaries:
      - path: /opt/java/openjdk/bin/java
