#!/usr/bin/env bash
# docs/reference.md has every public name under its header, and no other name.
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# ctags loses a variable whose initializer has braces, so those go first.
for header in include/twentyfour/*.hpp; do
  sed -E 's/^([^/(]*[a-z]) = std::[^;]*\{[^;]*;/\1;/' "$header" >"$scratch/${header##*/}"
done

# Lines such as "deck.hpp Deck::of". Operators and constructors have no name of their own.
(cd "$scratch" && "$(command -v ctags-universal || command -v ctags)" -f - --kinds-C++=cdefgmpstvN --fields=aZs --excmd=number ./*.hpp) |
  awk -F '\t' '/access:private|__anon|scope:function/ || $1 ~ /^operator/ { next }
    { scope = match($0, /scope:[a-z]+:[^\t]*/) ? substr($0, RSTART, RLENGTH) "::" : "twentyfour::" }
    { sub(/^scope:[a-z]+:/, "", scope); sub(/^\.\//, "", $2) }
    scope ~ /detail|^std/ || $1 ~ /^(hash|formatter)$/ || scope ~ "::" $1 "::$" || $1 ~ /^(invalid_argument|InvalidPuzzle)$/ && scope != "twentyfour::" { next }
    { sub(/^twentyfour::/, "", scope); print $2, scope $1 }' | sort -u >"$scratch/declared"

# A row's first cell has names, and its second has the members of the first of those.
# shellcheck disable=SC2016 # The backquotes are Markdown's.
awk -F ' \\| ' '
  function names(cell, prefix, first) {
    while (match(cell, /`[^`]*`/)) {
      name = substr(cell, RSTART + 1, RLENGTH - 2)
      cell = substr(cell, RSTART + RLENGTH)
      sub(/[^A-Za-z_:].*/, "", name)
      print header, prefix name
      if (first == "") first = name
    }
    return first
  }
  /^## / { header = substr($0, 4) }
  /^\| `/ { owner = names($1, ""); names($2, owner "::") }' docs/reference.md | sort -u >"$scratch/documented"

diff --label headers "$scratch/declared" --label docs/reference.md "$scratch/documented" --unified=0
