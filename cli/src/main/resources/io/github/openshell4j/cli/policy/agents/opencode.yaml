# What OpenCode needs for its own service. The host of another model provider is the user's choice.
# The binaries are the places where it is usually installed; any one will do.
version: 1
network_policies:
  opencode:
    endpoints:
      - {host: opencode.ai, port: 443, protocol: rest, enforcement: enforce, access: read-write}
    binaries:
      - path: /usr/lib/node_modules/opencode-ai/bin/.opencode
      - path: /usr/local/bin/opencode
