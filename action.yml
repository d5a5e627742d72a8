name: openshell4j
description: Check an OpenShell sandbox policy against the code that needs it, and against a maximum.
branding:
  icon: shield
  color: green

inputs:
  command:
    description: "setup, check, drift, lint, generate, diff-logs or maximum. check is drift, lint and, if one is given, the maximum."
    default: check
  root:
    description: The project's root. Every other path is relative to it.
    default: "."
  version:
    description: "source builds the commit of this action that the workflow names; a tag or latest downloads a release."
    default: source
  install-dir:
    description: Where the jar and the openshell4j launcher go. It is added to the PATH. Relative to the workspace.
    default: ""
  verify-attestation:
    description: Verify the build provenance of a downloaded release.
    default: "false"
  cache:
    description: Keep the jar between runs.
    default: "true"
  token:
    description: The token with which a release is downloaded.
    default: ${{ github.token }}
  policy:
    description: The committed policy. Required by check and drift.
    default: ""
  providers:
    description: The committed providers.json.
    default: ""
  maximum:
    description: The policy that must not be exceeded. Required by maximum.
    default: ""
  profiles-dir:
    description: The directory of provider profiles.
    default: ""
  class-path:
    description: Jars and class directories that supply Java constants, types and libraries' declarations.
    default: ""
  paths:
    description: Files and directories to read, separated by spaces. The default is the whole project.
    default: ""
  strict:
    description: Count hand-written landlock and network_middlewares sections as drift.
    default: "false"
  strict-drift:
    description: The same as strict.
    default: "false"
  failure-threshold:
    description: "The lint findings that fail the step: error, warning or never."
    default: error
  policy-out:
    description: Where generate writes the policy. Required by generate.
    default: ""
  providers-out:
    description: Where generate writes the providers, as a script if the name ends in .sh and otherwise as JSON.
    default: ""
  scaffold-profiles:
    description: Where generate writes a profile for each credential that has none.
    default: ""
  upload-artifact:
    description: Upload what generate wrote.
    default: "false"
  artifact-name:
    description: The name of that artifact.
    default: openshell-policy
  logs:
    description: Sandbox logs, separated by spaces. Required by diff-logs.
    default: ""
  write:
    description: Let diff-logs write its suggestions into the sources.
    default: "false"
  deny-stale:
    description: Let diff-logs fail on directives that the logs show no use of.
    default: "false"

outputs:
  version:
    description: The version that was installed.
    value: ${{ steps.install.outputs.version }}
  install-dir:
    description: The directory that holds the jar and the launcher.
    value: ${{ steps.install.outputs.install-dir }}
  policy-path:
    description: The absolute path of the generated policy.
    value: ${{ steps.run.outputs.policy-path }}
  providers-path:
    description: The absolute path of the generated providers file.
    value: ${{ steps.run.outputs.providers-path }}

# Inputs reach the scripts only through the environment, so the shell never takes one for code.
runs:
  using: composite
  steps:
    - id: resolve
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/resolve.sh"
      env:
        INPUT_VERSION: ${{ inputs.version }}
        INPUT_CACHE: ${{ inputs.cache }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
        GH_TOKEN: ${{ inputs.token }}

    - if: steps.resolve.outputs.cache == 'true'
      uses: actions/cache@v4
      with:
        path: ${{ steps.resolve.outputs.jar }}
        key: openshell4j-${{ steps.resolve.outputs.key }}

    - id: install
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/install.sh"
      env:
        JAR: ${{ steps.resolve.outputs.jar }}
        TAG: ${{ steps.resolve.outputs.tag }}
        INPUT_INSTALL_DIR: ${{ inputs.install-dir }}
        INPUT_VERIFY_ATTESTATION: ${{ inputs.verify-attestation }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
        GH_TOKEN: ${{ inputs.token }}

    - id: run
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/run.sh"
      env:
        INSTALL_DIR: ${{ steps.install.outputs.install-dir }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_ROOT: ${{ inputs.root }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_PROVIDERS: ${{ inputs.providers }}
        INPUT_MAXIMUM: ${{ inputs.maximum }}
        INPUT_PROFILES_DIR: ${{ inputs.profiles-dir }}
        INPUT_CLASS_PATH: ${{ inputs.class-path }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_STRICT_DRIFT: ${{ inputs.strict-drift }}
        INPUT_FAILURE_THRESHOLD: ${{ inputs.failure-threshold }}
        INPUT_POLICY_OUT: ${{ inputs.policy-out }}
        INPUT_PROVIDERS_OUT: ${{ inputs.providers-out }}
        INPUT_SCAFFOLD_PROFILES: ${{ inputs.scaffold-profiles }}
        INPUT_UPLOAD_ARTIFACT: ${{ inputs.upload-artifact }}
        INPUT_LOGS: ${{ inputs.logs }}
        INPUT_WRITE: ${{ inputs.write }}
        INPUT_DENY_STALE: ${{ inputs.deny-stale }}

    - if: steps.run.outputs.upload == 'true'
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact-name }}
        include-hidden-files: true
        if-no-files-found: error
        path: |
          ${{ steps.run.outputs.policy-path }}
          ${{ steps.run.outputs.providers-path }}
