#!/usr/bin/env bash
# Includes between the folders of detail/ point one way, no header includes itself by any route, and the programs
# use only the public API.
set -euo pipefail
cd "$(dirname "$0")/../../include/twentyfour"
rooms=(support number operations core rules puzzle deck accelerators search ranking queries difficulty text judge round api)
diff <(printf '%s\n' "${rooms[@]}" | sort) <(ls detail)

includes=$(grep -ro '^#include "[^"]*' . | while IFS=: read -r file line; do
  echo "${file#./} $(realpath --relative-to=. "$(dirname "$file")/${line#*\"}")"
done)
tsort <<<"$includes" >/dev/null
for ((i = 0; i < ${#rooms[@]}; ++i)); do
  for later in "${rooms[@]:i+1}"; do
    if grep "^detail/${rooms[i]}/.* detail/$later/" <<<"$includes"; then exit 1; fi
  done
done
if grep -rnE '(twentyfour|tf)::detail|twentyfour/detail' ../../examples --include='*.[ch]pp'; then exit 1; fi
