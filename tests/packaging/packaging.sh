#!/usr/bin/env bash
# The ways to consume the library with CMake, from outside the checkout.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"

builds_and_solves() {
  cmake -S "$1" -B "$2" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:3}"
  cmake --build "$2"
  solves "$2/my_game"
  [[ $(grep -c '"command"' "$2/compile_commands.json") == 1 ]]
  lacks -e '-Wall|-O3' "$2/compile_commands.json"
  lacks 'CLI11|Catch2|ICU' "$2/CMakeCache.txt"
}

echo "== FetchContent, header-only"
git init --quiet repository
cp -R "$root"/{CMakeLists.txt,LICENSE,cmake,examples,include} repository
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit --quiet --message snapshot
cp -R "$root/examples/fetchcontent" consumer
builds_and_solves consumer fetched -DTWENTYFOUR_URL="file://$scratch/repository"
ninja -C fetched -t targets all | grep -c twentyfour_compiled
[[ -z $(find fetched -name 'libtwentyfour_compiled*') ]]

echo "== Installed, moved, then found, and compiled"
cmake --install "$built" --prefix installed
mv installed moved
solves moved/bin/twentyfour 3 3 8 8
cat >consumer/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.24)
project(my_game LANGUAGES CXX)
find_package(twentyfour 0.1 REQUIRED)
find_package(twentyfour 0.2 REQUIRED)
add_executable(my_game main.cpp)
target_link_libraries(my_game PRIVATE twentyfour::compiled)
END
builds_and_solves consumer found -DCMAKE_PREFIX_PATH="$scratch/moved"
ninja -C found -t deps CMakeFiles/my_game.dir/main.cpp.o >dependencies
grep -q solve.hpp dependencies
lacks 'detail/(search|accelerators|api)/' dependencies

echo "== By pkg-config, the core alone, which includes no accelerator"
read -ra flags <<<"$(PKG_CONFIG_PATH=moved/share/pkgconfig pkg-config --cflags 'twentyfour >= 0.3')"
"$CXX" -std=c++20 "${flags[@]}" -idirafter "$boost" -MMD "$root/examples/core.cpp" -o core
solves ./core
grep -q pair_reduction.hpp core.d
lacks 'detail/(rules|puzzle|search|accelerators|ranking|judge|api)/' core.d

echo "== The library's tests need no more than Boost and Catch2"
cmake -S "$root" -B alone -DTWENTYFOUR_BUILD_TESTS=ON -DTWENTYFOUR_BUILD_EXAMPLES=OFF
grep -q twentyfour_library_tests alone/build.ninja
lacks -i 'CLI11|ICU_|csv|json|benchmark' alone/CMakeCache.txt
