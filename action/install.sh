#!/usr/bin/env bash
# Builds or downloads the jar, unless the cache had it, and puts a launcher on the PATH.
# shellcheck source=action/common.sh
source "$GITHUB_ACTION_PATH/action/common.sh"

needs java "add actions/setup-java, with Java 17 or later, before this action"
if enabled INPUT_VERIFY_ATTESTATION && [[ -z $TAG ]]; then
  fail "verify-attestation needs a release, and version is source"
fi

mkdir -p "$(dirname "$JAR")"
if [[ ! -f $JAR && -z $TAG ]]; then
  needs mvn "it builds 'version: source'"
  (cd "$GITHUB_ACTION_PATH" && env -u GH_TOKEN mvn --batch-mode --quiet -Dquick -DskipTests -pl cli -am package)
  cp "$GITHUB_ACTION_PATH/cli/target/openshell4j.jar" "$JAR"
elif [[ ! -f $JAR ]]; then
  gh release download "$TAG" --repo "$ACTION_REPOSITORY" --pattern openshell4j.jar --output "$JAR"
fi
if enabled INPUT_VERIFY_ATTESTATION; then
  gh attestation verify "$JAR" --repo "$ACTION_REPOSITORY" || fail "the jar of $TAG has no valid attestation"
fi

directory=${INPUT_INSTALL_DIR:-$RUNNER_TEMP/openshell4j}
one_line install-dir "$directory"
mkdir -p -- "$directory"
directory=$(cd -- "$directory" && pwd)
cp "$JAR" "$directory/openshell4j.jar"
# The launcher keeps to this Java, because a later step may put an older one on the PATH.
# shellcheck disable=SC2016
printf '#!/usr/bin/env bash\n[[ ${OPENSHELL4J_JAVA-} ]] || OPENSHELL4J_JAVA=%q\n' "$(command -v java)" |
  cat - "$GITHUB_ACTION_PATH/cli/src/main/sh/openshell4j" >"$directory/openshell4j"
chmod +x "$directory/openshell4j"

version=$("$directory/openshell4j" --version) || fail "the jar does not start: it needs Java 17 or later"
printf '%s\n' "$directory" >>"$GITHUB_PATH"
set_output version "${version#openshell4j }"
set_output install-dir "$directory"
