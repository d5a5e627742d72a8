#!/usr/bin/env bash
# Decides which jar the `version` input means, and where it is kept.
# shellcheck source=action/common.sh
source "$GITHUB_ACTION_PATH/action/common.sh"

tag=
if [[ $INPUT_VERSION == source ]]; then
  cd "$GITHUB_ACTION_PATH" || exit
  key=source-$(find pom.xml ./*/pom.xml ./*/src/main -type f -print0 | LC_ALL=C sort -z | xargs -0 cat | git hash-object --stdin)
else
  [[ -n $ACTION_REPOSITORY ]] || fail "an action that is used by its path has no releases: use 'version: source'"
  needs gh "it downloads the release"
  tag=$INPUT_VERSION
  if [[ $tag == latest ]]; then
    tag=$(gh release view --repo "$ACTION_REPOSITORY" --json tagName --jq .tagName) ||
      fail "$ACTION_REPOSITORY has no release: use 'version: source'"
  fi
  [[ $tag =~ ^[A-Za-z0-9][A-Za-z0-9._+-]*$ ]] || fail "version must be source, latest or a tag, not '$tag'"
  key=${ACTION_REPOSITORY//\//-}-$tag
fi

jar=$RUNNER_TEMP/openshell4j-jars/$key/openshell4j.jar
set_output tag "$tag"
set_output key "$key"
set_output jar "$jar"
if enabled INPUT_CACHE && [[ ! -f $jar ]]; then
  set_output cache true
fi
