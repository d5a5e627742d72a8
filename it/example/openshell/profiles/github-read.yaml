id: github-read
display_name: GitHub, read-only
category: source_control
credentials:
  - name: token
    env_vars: [GITHUB_TOKEN]
    required: true
    auth_style: bearer
    header_name: authorization
endpoints:
  - {host: api.github.com, port: 443, protocol: rest, access: read-only, enforcement: enforce}
binaries: [/usr/bin/gh]
