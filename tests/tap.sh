# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Sourced by the test scripts, to report their cases in the Test Anything Protocol.

n_cases=0
n_failures=0

# Usage: check NAME COMMAND...
# The command stops at its first failure. What it prints is shown only then.
check() {
  local output status
  output=$(mktemp)
  (
    set -euo pipefail
    "${@:2}"
  ) >"$output" 2>&1
  status=$?
  n_cases=$((n_cases + 1))
  if ((status == 0)); then
    echo "ok $n_cases $1"
  else
    n_failures=$((n_failures + 1))
    echo "not ok $n_cases $1"
    tail -n 60 "$output" >&2
  fi
  rm -f "$output"
}

finish() {
  echo "1..$n_cases"
  ((n_failures == 0))
}

# Usage: expect WHAT ACTUAL EXPECTED
expect() {
  [[ $2 == "$3" ]] && return
  printf '%s:\n%s\nexpected:\n%s\n' "$@"
  return 1
}
