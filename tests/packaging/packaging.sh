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

[[ $(nm -C found/my_game | grep -c take_census) == 0 ]] # What it does not call is not linked.

echo "== The man page has each option of the help"
for option in $(moved/bin/twentyfour help generate | grep -oE '^  --[a-z-]+'); do
  grep -qF ".B ${option//-/\\-}" moved/share/man/man1/twentyfour.1
done

# project NAME: a project whose CMakeLists.txt goes on with standard input.
project() {
  mkdir "$1"
  { echo "cmake_minimum_required(VERSION 3.24)" && echo "project($1 LANGUAGES CXX)" && cat; } >"$1/CMakeLists.txt"
}

echo "== A parent's licence stays its own"
project parent <<END
include(GNUInstallDirs)
install(FILES LICENSE TYPE DOC)
set(TWENTYFOUR_INSTALL ON CACHE BOOL "")
add_subdirectory("$root" twentyfour)
END
echo "All rights reserved" >parent/LICENSE
cmake -S parent -B parent/build
cmake --install parent/build --prefix parent/installed
cmp parent/LICENSE parent/installed/share/doc/parent/LICENSE
cmp "$root/LICENSE" parent/installed/share/doc/twentyfour/LICENSE

echo "== A package that is not found leaves nothing behind, so it can be fetched instead"
project careful <<END
find_package(twentyfour COMPONENTS nonsense)
if(twentyfour_FOUND OR TARGET twentyfour::twentyfour)
  message(FATAL_ERROR "found with an unknown component")
endif()
set(CMAKE_DISABLE_FIND_PACKAGE_Boost ON)
foreach(time IN ITEMS 1 2)
  find_package(twentyfour)
  if(twentyfour_FOUND OR TARGET twentyfour::twentyfour OR TARGET twentyfour::compiled)
    message(FATAL_ERROR "found with no Boost")
  endif()
endforeach()
set(CMAKE_DISABLE_FIND_PACKAGE_Boost OFF)
include(FetchContent)
FetchContent_Declare(twentyfour SOURCE_DIR "$root" FIND_PACKAGE_ARGS COMPONENTS nonsense)
FetchContent_MakeAvailable(twentyfour)
get_target_property(is_imported twentyfour::twentyfour IMPORTED)
if(is_imported)
  message(FATAL_ERROR "not fetched")
endif()
END
cmake -S careful -B careful/build -DCMAKE_PREFIX_PATH="$scratch/moved"

echo "== A static library that links the compiled target can be exported"
project middle <<END
find_package(twentyfour REQUIRED COMPONENTS compiled OPTIONAL_COMPONENTS nonsense)
add_library(middle STATIC ../consumer/main.cpp)
target_link_libraries(middle PRIVATE twentyfour::compiled)
install(TARGETS middle EXPORT middle)
install(EXPORT middle DESTINATION share)
END
project user <<END
find_package(twentyfour REQUIRED)
include("$scratch/middle/installed/share/middle.cmake")
file(TOUCH empty.cpp)
add_executable(user empty.cpp)
target_link_libraries(user PRIVATE middle)
END
cmake -S middle -B middle/build -DCMAKE_PREFIX_PATH="$scratch/moved"
cmake --build middle/build
cmake --install middle/build --prefix middle/installed
cmake -S user -B user/build -DCMAKE_PREFIX_PATH="$scratch/moved"
ninja -C user/build -t commands user | tail -1 | grep 'libmiddle.a .*libtwentyfour_compiled.a'

echo "== By pkg-config, the core alone, which includes no accelerator"
read -ra flags <<<"$(PKG_CONFIG_PATH=moved/share/pkgconfig pkg-config --cflags 'twentyfour >= 0.3')"
sed 's/twentyfour.hpp/core.hpp/; s/twentyfour::solve/twentyfour::core::solve/' "$root/examples/minimal.cpp" >core.cpp
"$CXX" -std=c++20 "${flags[@]}" -idirafter "$boost" -MMD core.cpp -o core
solves ./core
grep -q pair_reduction.hpp core.d
lacks 'detail/(rules|puzzle|search|accelerators|ranking|judge|api)/' core.d

echo "== The library's tests need no more than Boost and Catch2"
cmake -S "$root" -B alone -DTWENTYFOUR_BUILD_TESTS=ON -DTWENTYFOUR_BUILD_EXAMPLES=OFF
grep -q twentyfour_library_tests alone/build.ninja
lacks -i 'CLI11|ICU_|csv|json|benchmark' alone/CMakeCache.txt
