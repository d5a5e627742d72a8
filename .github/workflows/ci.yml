name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          # The last one is the default.
          java-version: |
            25
            17
          cache: maven
      - uses: mamba-org/setup-micromamba@v2
      - run: SECOND_JDK=$JAVA_HOME_25_X64 bash .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: ./
        with:
          root: it/polyglot
          policy: openshell/policy.yaml
          maximum: openshell/maximum.yaml
          failure-threshold: warning
