# shellcheck shell=bash
# What the action's scripts share.
set -euo pipefail

# Ends the step with an error annotation. The message may hold an input.
fail() {
  local message=${1//%/%25}
  message=${message//$'\r'/%0D}
  printf '::error title=openshell4j::%s\n' "${message//$'\n'/%0A}" >&2
  exit 2
}

# The name of an input, given its variable: INPUT_DENY_STALE is deny-stale.
input_name() {
  printf '%s' "${1#INPUT_}" | tr 'A-Z_' 'a-z-'
}

# Whether a boolean input is set. A misspelt value must not quietly turn a check off.
enabled() {
  case ${!1} in
    true | True | TRUE) return 0 ;;
    false | False | FALSE | '') return 1 ;;
    *) fail "$(input_name "$1") must be true or false, not '${!1}'" ;;
  esac
}

# A second line would be a second output, or a second entry on the PATH.
one_line() {
  [[ $2 != *[$'\r\n']* ]] || fail "$1 must be one line"
}

set_output() {
  one_line "$1" "$2"
  printf '%s=%s\n' "$1" "$2" >>"$GITHUB_OUTPUT"
}

needs() {
  command -v "$1" >/dev/null || fail "$1 is not on the PATH: $2"
}
