version: 1
filesystem_policy:
  include_workdir: true
  read_only: [/opt, /dev/random, /sys/fs/cgroup]
  read_write: [/data]
process:
  run_as_user: "1500"
  run_as_group: "1500"
network_policies:
  reading:
    endpoints:
      - {host: api.github.com, port: 443, protocol: rest, enforcement: enforce, access: read-only}
      - {host: labels.example.com, port: 443, protocol: rest, enforcement: enforce, access: read-only}
      - {host: status.example.com, port: 443, protocol: rest, enforcement: enforce, access: read-only}
      - {host: sums.example.com, port: 443, protocol: rest, enforcement: enforce, access: read-only}
    binaries:
      - path: "/**"
  chat:
    endpoints:
      - host: chat.example.com
        port: 443
        protocol: rest
        enforcement: enforce
        rules:
          - allow: {method: POST, path: "/hooks/*"}
    binaries:
      - path: /usr/local/bin/node
