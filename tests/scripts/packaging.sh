#!/usr/bin/env bash
# packaging.sh COMPILER BUILD_FOLDER BOOST_HEADERS: each way to consume the library, from outside the checkout.
set -euo pipefail
export CXX=$1 CMAKE_GENERATOR=Ninja
built=$2 boost=$3
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

solves() { [[ $("$@") == "8 / (3 - 8 / 3) = 24"* ]]; }
lacks() { ! grep -E "$@"; }
builds_and_solves() {
  cmake -S "$1" -B "$2" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:3}"
  cmake --build "$2"
  solves "$2/my_game"
  [[ $(grep -c '"command"' "$2/compile_commands.json") == 1 ]]
  lacks -e '-Wall|-O3' "$2/compile_commands.json"
  lacks 'CLI11|Catch2|nlohmann|ICU' "$2/CMakeCache.txt"
}

echo "== The include folder alone"
"$CXX" -std=c++20 -I "$root/include" -idirafter "$boost" "$root/examples/minimal.cpp" -o minimal
solves ./minimal

echo "== FetchContent, with an installed Boost"
git init --quiet repository
cp -R "$root"/{CMakeLists.txt,LICENSE,cmake,examples,include} repository
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit --quiet --message snapshot
cp -R "$root/examples/fetchcontent" consumer
builds_and_solves consumer fetched -DTWENTYFOUR_URL="file://$scratch/repository"

echo "== FetchContent, with Boost's modules downloaded: here, from a stand-in"
mkdir -p module/include
ln -s "$boost/boost" module/include/boost
without_boost=(-DTWENTYFOUR_URL="file://$scratch/repository" -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON)
for name in RATIONAL ASSERT CONFIG CORE INTEGER STATIC_ASSERT THROW_EXCEPTION TYPE_TRAITS UTILITY; do
  without_boost+=("-DFETCHCONTENT_SOURCE_DIR_TWENTYFOUR_BOOST_$name=$scratch/module")
done
builds_and_solves consumer downloaded "${without_boost[@]}"
grep -q "$scratch/module/include" downloaded/compile_commands.json

echo "== FetchContent, with the parent's Boost"
cat >parent.cmake <<END
add_library(Boost::rational INTERFACE IMPORTED)
target_include_directories(Boost::rational INTERFACE "$scratch/module/include")
target_compile_definitions(Boost::rational INTERFACE PARENTS_BOOST)
END
builds_and_solves consumer parent -DTWENTYFOUR_URL="file://$scratch/repository" -DCMAKE_PROJECT_my_game_INCLUDE="$scratch/parent.cmake"
grep -q PARENTS_BOOST parent/compile_commands.json

echo "== Installed, moved, then found"
cmake --install "$built" --prefix installed
mv installed moved
solves moved/bin/twentyfour 3 3 8 8
cat >consumer/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.24)
project(my_game LANGUAGES CXX)
find_package(twentyfour 0.1 REQUIRED)
add_executable(my_game main.cpp)
target_link_libraries(my_game PRIVATE twentyfour::twentyfour)
END
builds_and_solves consumer found -DCMAKE_PREFIX_PATH="$scratch/moved"
