# What Claude Code needs: the hosts of OpenShell's claude-code provider profile.
# The binaries are the places where it is usually installed; any one will do.
version: 1
network_policies:
  claude_code:
    endpoints:
      - {host: api.anthropic.com, port: 443, protocol: rest, enforcement: enforce, access: read-write}
      - {host: statsig.anthropic.com, port: 443, protocol: rest, enforcement: enforce, access: read-write}
      - {host: sentry.io, port: 443, protocol: rest, enforcement: enforce, access: read-write}
    binaries:
      - path: /usr/local/bin/claude
      - path: /usr/bin/claude
