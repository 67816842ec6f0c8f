#!/usr/bin/env bash
# The headers compile alone, after windows.h, in any source encoding, and as one file.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"
compile=("$CXX" -std=c++20 -idirafter "$boost" -I "$root/include")

echo "== They are ASCII"
LC_ALL=C lacks -rn $'[\x80-\xff]' "$root/include"

echo "== Each public one alone, and all, after the macros of windows.h"
# The standard library's headers and Boost's go first, and are read only once.
{
  grep -rh '^#include <' "$root/include" | grep -Ev 'multiprecision|<format>' | sort -u
  cat <<'END'
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define small char
#define near
#define far
END
} >windows.hpp
"${compile[@]}" -xc++-header windows.hpp -o windows.hpp.gch
cd "$root/include"
find twentyfour -maxdepth 1 -name '*.hpp' ! -name big_int.hpp | while read -r header; do
  echo "#include <$header>" | "${compile[@]}" -DTWENTYFOUR_COMPILED -include "$scratch/windows.hpp" -fsyntax-only -xc++ -
done
cd "$scratch"

echo "== A mistake that many make is one error, in plain words"
# one_error WORDS COMPILER_OPTION...: for the program on standard input.
one_error() {
  if "${compile[@]}" -fsyntax-only "${@:2}" -xc++ - 2>errors; then return 1; fi
  [[ $(grep -c 'error:' errors) == 1 && $(wc -l <errors) -lt 25 ]] && grep -q "error:.*$1" errors
}
for header in "$root"/include/twentyfour/*.hpp; do
  [[ $header != */version.hpp && $header != */runner.hpp && $header != */big_int.hpp ]] || continue
  one_error 'needs C++20' -std=c++17 <<<"#include \"$header\""
done
all='#include <twentyfour/twentyfour.hpp>'$'\n'
one_error 'needs exceptions' -fno-exceptions <<<"$all"
one_error 'no double' -DTWENTYFOUR_COMPILED <<<"$all auto found = twentyfour::solve({3, 8}, 24.0);"
one_error 'no double' -DTWENTYFOUR_COMPILED <<<"$all auto found = twentyfour::solve({0.5, 48});"
one_error 'definitions.hpp' -DTWENTYFOUR_COMPILED <<<"$all auto found = twentyfour::solve_one<int>({3, 8});"
one_error 'nodiscard' -DTWENTYFOUR_COMPILED -Werror <<<"$all void ask() { twentyfour::solve({3, 8}); }"

echo "== Quiet under strict warnings in every integer type"
cat >wide.cpp <<'END'
#include <twentyfour/big_int.hpp>

namespace tf = twentyfour;

template <class Int>
std::size_t use_all() {
  const auto start = tf::BasicPosition<Int>::of(tf::parse_hand<Int>("4 6"));
  return tf::core::solve<Int>({4, 6}).count + tf::solve<Int>({4, 6}).count + tf::closest<Int>({4, 6}).solutions.count +
         tf::targets<Int>({4, 6}, {1, 9}).reached.size() + tf::census<Int>(tf::Deck::classic(), {1, 9}).rows.size() +
         tf::check<Int>("4 * 6", {4, 6}).length + tf::hints<Int>({4, 6}).size() + tf::moves(start).size() +
         tf::BasicRound<Int>({4, 6}).play("4 * 6").left + tf::BasicRound<Int>({4, 6}).closest()->parentheses() +
         tf::generate<Int>(1).size() + tf::explain(tf::parse_expression<Int>("4 * 6")).size();
}

template std::size_t use_all<tf::BigInt>();
template std::size_t use_all<std::int32_t>();
END
"${compile[@]}" -Wall -Wextra -Wshadow -Wconversion -Wsign-conversion -Werror -fsyntax-only wide.cpp

echo "== As one header, which is not read as UTF-8"
cmake --build "$built" --target twentyfour_single_header
cat >main.cpp <<'END'
#include <cstdio>

#include "twentyfour.hpp"

int main() {
  const auto typed = twentyfour::parse_hand("\xEF\xBC\x93 3 8 8");
  std::puts(to_string(*twentyfour::solve_one(typed), {twentyfour::Notation::unicode}).c_str());
}
END
"$CXX" --version | grep -q clang || latin1=-finput-charset=latin1
"$CXX" -std=c++20 -idirafter "$boost" -I "$built/single_header" -include windows.hpp ${latin1:+"$latin1"} main.cpp -o main
[[ $(./main) == "8 ÷ (3 − 8 ÷ 3)" ]]
