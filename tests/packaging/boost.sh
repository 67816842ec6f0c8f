#!/usr/bin/env bash
# Each source of Boost, with the system's own hidden. Boost's modules are cut from the headers that it is given.
# From 1.79 on they must do for big_int.hpp too.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"

# module NAME PATH...: what Boost's repository of that name holds, as far as we include it.
module() {
  local path
  for path in "${@:2}"; do
    mkdir -p "$(dirname "libs/$1/include/boost/$path")"
    ln -s "$boost/boost/$path" "libs/$1/include/boost/$path"
  done
  downloaded+=("-DFETCHCONTENT_SOURCE_DIR_TWENTYFOUR_BOOST_${1^^}=$scratch/libs/$1")
}
module rational rational.hpp
module assert assert.hpp assert current_function.hpp
module config config.hpp config cstdint.hpp limits.hpp version.hpp detail/workaround.hpp
module core core utility/enable_if.hpp
module integer integer.hpp integer
module static_assert static_assert.hpp
module throw_exception throw_exception.hpp exception/exception.hpp
module type_traits type_traits.hpp type_traits
module utility call_traits.hpp detail/call_traits.hpp operators.hpp
module multiprecision multiprecision

CXXFLAGS=-nostdinc
while read -r folder; do
  if [[ -e $folder/boost ]]; then
    copy=$(mktemp -d -p "$scratch")
    ln -s "$folder"/* "$copy"
    rm "$copy/boost"
    folder=$copy
  fi
  CXXFLAGS+=" -idirafter $folder"
done < <("$CXX" -xc++ -E -v /dev/null 2>&1 | sed -n '/^#include </,/^End/s/^ //p')
export CXXFLAGS

mkdir game libs/headers
cat >libs/headers/CMakeLists.txt <<'END'
add_library(boost_headers INTERFACE)
add_library(Boost::headers ALIAS boost_headers)
target_include_directories(boost_headers INTERFACE include)
END
cat >game/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.24)
project(game LANGUAGES CXX)
if(SOURCE STREQUAL "vendored")
  add_subdirectory("$scratch/libs/headers" headers)
elseif(SOURCE STREQUAL "target")
  file(GLOB folders "$scratch/libs/*/include")
  add_library(Boost::rational INTERFACE IMPORTED)
  target_include_directories(Boost::rational INTERFACE \${folders})
elseif(SOURCE STREQUAL "empty")
  add_library(Boost::headers INTERFACE IMPORTED)
endif()
add_subdirectory("$root" twentyfour)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE twentyfour::twentyfour)
END
cat >game/main.cpp <<'END'
#include <boost/version.hpp>
#if BOOST_VERSION >= 107900
#include <twentyfour/big_int.hpp>
using Int = twentyfour::BigInt;
#else
#include <twentyfour/rational.hpp>
using Int = long;
#endif
int main() { return twentyfour::BasicRational<Int>(8, 3) * 9 == 24 ? 0 : 1; }
END

builds() {
  echo "== $1"
  cmake -S game -B "$1" -DSOURCE="$1" -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON -DFETCHCONTENT_FULLY_DISCONNECTED=ON "${@:2}" &&
    cmake --build "$1" && "$1/game"
}
builds downloaded "${downloaded[@]}"
echo "== The download is not mixed with the system's Boost"
builds beside "${downloaded[@]}" -DCMAKE_CXX_FLAGS=
ninja -C beside -t deps >dependencies
grep -q boost/rational.hpp dependencies
[[ $boost == /usr/include ]] || lacks ' /usr/include/boost' dependencies
builds vendored
builds target
builds empty -DCMAKE_INCLUDE_PATH="$boost" -DCMAKE_CXX_FLAGS=

echo "== The same must fail with a module missing"
rm libs/utility/include/boost/call_traits.hpp
if builds short "${downloaded[@]}" >log 2>&1; then exit 1; fi
grep -q boost/call_traits.hpp log
