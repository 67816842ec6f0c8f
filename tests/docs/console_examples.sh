#!/usr/bin/env bash
# console_examples.sh PROGRAM_FOLDER PAGE...: in the pages' console blocks, each "$ command" prints what follows it.
# "$ cat FILE" makes the file instead, if no earlier command has.
set -euo pipefail
PATH=$1:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
command="" expected="" count=0

finish() {
  [[ -n $command ]] || return 0
  if [[ $command =~ ^cat\ ([a-z_.]+)$ && ! -e ${BASH_REMATCH[1]} ]]; then
    printf %s "$expected" >"${BASH_REMATCH[1]}"
  else
    echo "$command"
    diff <(printf %s "$expected") <(bash -c "${command/#examples\/run/twentyfour}" 2>&1 </dev/null)
    count=$((count + 1))
  fi
  command=""
}

# shellcheck disable=SC2016 # The backticks are Markdown's.
while IFS= read -r line; do
  case $line in
    '$ '*)
      finish
      command=${line#'$ '} expected=""
      ;;
    '```'*) finish ;;
    *) expected+=$line$'\n' ;;
  esac
done < <(sed -n '/^```console$/,/^```$/p' "${@:2}")
((count > 0))
