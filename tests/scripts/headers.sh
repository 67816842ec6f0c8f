#!/usr/bin/env bash
# headers.sh COMPILER [FLAG...]: each header compiles alone.
set -euo pipefail
cd "$(dirname "$0")/../../include"
# shellcheck disable=SC2016 # The inner shell expands them.
find twentyfour -name '*.hpp' -print0 |
  xargs -0 -P 2 -I {} sh -c 'echo "#include <$0>" | "$@" -std=c++20 -I. -fsyntax-only -xc++ -' {} "$@"
