name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write
  id-token: write
  attestations: write

jobs:
  # Publishes what the action's `version` and `verify-attestation` inputs look for.
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - run: mvn --batch-mode verify
      - uses: actions/attest-build-provenance@v2
        with:
          subject-path: |
            cli/target/openshell4j
            cli/target/openshell4j.jar
      - run: gh release create "$GITHUB_REF_NAME" cli/target/openshell4j cli/target/openshell4j.jar --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
