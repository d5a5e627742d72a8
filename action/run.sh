#!/usr/bin/env bash
# Runs the `command` input, and reports to the log, as annotations and in the job summary.
# shellcheck source=action/common.sh
source "$GITHUB_ACTION_PATH/action/common.sh"

worst=0

required() {
  [[ -n ${!1} ]] || fail "$INPUT_COMMAND needs the input $(input_name "$1")"
}

# An input that a command would ignore is a check that its author believes in and that never runs.
refused() {
  [[ -z ${!1} ]] || fail "$INPUT_COMMAND does not take the input $(input_name "$1")"
}

start() {
  arguments=("$@")
  option --profiles-dir "$INPUT_PROFILES_DIR"
  option --class-path "$INPUT_CLASS_PATH"
}

option() {
  [[ -z $2 ]] || arguments+=("$1=$2")
}

flag() {
  if enabled "$2"; then arguments+=("$1"); fi
}

# Adds the words of a list. None is expanded as a pattern or taken for an option.
operands() {
  set -f
  # shellcheck disable=SC2206
  arguments+=(-- $1)
  set +f
}

# Runs the arguments under a title. Exit codes up to the second parameter do not fail the step.
execute() {
  local title=$1 tolerated=${2:-0} status=0 scratch token
  scratch=$(mktemp -d "$RUNNER_TEMP/openshell4j-run.XXXXXX")
  "$INSTALL_DIR/openshell4j" "${arguments[@]}" >"$scratch/out" 2>"$scratch/err" </dev/null || status=$?
  jq -n -f "$GITHUB_ACTION_PATH/action/findings.jq" --arg command "${arguments[0]}" --arg root "$root" \
    --rawfile out "$scratch/out" --rawfile err "$scratch/err" >"$scratch/findings"
  render() {
    jq -r -f "$GITHUB_ACTION_PATH/action/render.jq" --arg form "$1" --arg title "$title" \
      --argjson status "$status" --argjson tolerated "$tolerated" "$scratch/findings"
  }

  # The log quotes the project, whose text must not be taken for a workflow command.
  token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
  printf '::stop-commands::%s\n' "$token"
  render log
  printf '::%s::\n' "$token"
  render annotations
  render summary >>"$GITHUB_STEP_SUMMARY"
  if ((status > tolerated && status > worst)); then worst=$status; fi
}

drift() {
  required INPUT_POLICY
  start drift --json
  option --policy "$INPUT_POLICY"
  option --providers "$INPUT_PROVIDERS"
  if enabled INPUT_STRICT || enabled INPUT_STRICT_DRIFT; then arguments+=(--strict); fi
  operands "$INPUT_PATHS"
  execute drift
}

lint() {
  local tolerated=0
  start lint --json
  option --policy "$INPUT_POLICY"
  case $INPUT_FAILURE_THRESHOLD in
    error) ;;
    warning) arguments+=(--deny-warnings) ;;
    never) tolerated=1 ;;
    *) fail "failure-threshold must be error, warning or never, not '$INPUT_FAILURE_THRESHOLD'" ;;
  esac
  operands "$INPUT_PATHS"
  execute lint "$tolerated"
}

maximum() {
  required INPUT_MAXIMUM
  start generate --format compact
  option --maximum "$INPUT_MAXIMUM"
  operands "$INPUT_PATHS"
  execute "maximum (the code)"
  if [[ -n $INPUT_POLICY ]]; then
    arguments=(check --output json "--boundary=$INPUT_MAXIMUM" --assume paths_not_symlinks
      --assume binaries_not_symlinks --assume any_non_root_identity -- "$INPUT_POLICY")
    execute "maximum (the committed policy)"
  fi
}

absolute() {
  if [[ -z $1 || $1 == /* ]]; then printf '%s' "$1"; else printf '%s/%s' "$PWD" "$1"; fi
}

generate() {
  required INPUT_POLICY_OUT
  one_line policy-out "$INPUT_POLICY_OUT"
  one_line providers-out "$INPUT_PROVIDERS_OUT"
  start generate --format compact
  option --output "$INPUT_POLICY_OUT"
  option --providers-out "$INPUT_PROVIDERS_OUT"
  option --scaffold-profiles "$INPUT_SCAFFOLD_PROFILES"
  option --maximum "$INPUT_MAXIMUM"
  operands "$INPUT_PATHS"
  execute generate
  if ((worst == 0)); then
    set_output policy-path "$(absolute "$INPUT_POLICY_OUT")"
    set_output providers-path "$(absolute "$INPUT_PROVIDERS_OUT")"
    if enabled INPUT_UPLOAD_ARTIFACT; then set_output upload true; fi
  fi
}

diff_logs() {
  required INPUT_LOGS
  start diff-logs --json --root .
  flag --write INPUT_WRITE
  flag --deny-stale INPUT_DENY_STALE
  operands "$INPUT_LOGS"
  execute diff-logs
}

case $INPUT_COMMAND in
  setup | drift | lint | diff-logs) refused INPUT_MAXIMUM ;;
  check | generate | maximum) ;;
  *) fail "command must be setup, check, drift, lint, generate, diff-logs or maximum, not '$INPUT_COMMAND'" ;;
esac
[[ $INPUT_COMMAND != setup ]] || exit 0

needs jq "it turns findings into annotations"
workspace=$(cd "$GITHUB_WORKSPACE" && pwd)/
cd -- "${INPUT_ROOT:-.}" 2>/dev/null || fail "root '$INPUT_ROOT' is not a directory"
root=$PWD/
root=${root#"$workspace"} # annotations name files from the top of the repository

case $INPUT_COMMAND in
  check)
    drift
    lint
    [[ -z $INPUT_MAXIMUM ]] || maximum
    ;;
  diff-logs) diff_logs ;;
  drift) drift ;;
  lint) lint ;;
  generate) generate ;;
  maximum) maximum ;;
esac
exit "$worst"
