# What Codex needs: the hosts of OpenShell's codex provider profile.
# The binaries are the places where it is usually installed; any one will do.
version: 1
network_policies:
  codex:
    endpoints:
      - {host: api.openai.com, port: 443, protocol: rest, enforcement: enforce, access: read-write}
      - {host: auth.openai.com, port: 443, protocol: rest, enforcement: enforce, access: read-write}
      - {host: chatgpt.com, port: 443, protocol: rest, enforcement: enforce, access: read-write}
      - {host: ab.chatgpt.com, port: 443, protocol: rest, enforcement: enforce, access: read-write}
    binaries:
      - path: /usr/lib/node_modules/@openai/**
      - path: /usr/local/bin/codex
      - path: /usr/bin/codex
