# shellcheck shell=bash
# The set-up that the scripts share. Source it. All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# need PACKAGE...: installs the Debian packages that are missing. Elsewhere, `build` names them if it fails.
need() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local package installed missing=() sudo=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $installed$'\n' == *"installed $package"$'\n'* && $installed$'\n' != *"not-installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing with ${sudo[*]:+sudo }apt-get: ${missing[*]}" >&2
  # One at a time, since scripts may run side by side.
  "${sudo[@]}" flock /var/lib/apt apt-get update -qq >&2 </dev/null || true
  "${sudo[@]}" flock /var/lib/apt env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

name_packages() {
  echo "The build needs a C++20 compiler, CMake 3.24, Ninja, Boost, CLI11, RapidJSON, libcsv and ICU;"
  echo "the tests also need Catch2, nlohmann/json, pkg-config, Universal Ctags and Google Benchmark."
  if command -v brew >/dev/null; then
    echo "  brew install cmake ninja boost cli11 rapidjson nlohmann-json libcsv icu4c catch2 pkgconf universal-ctags google-benchmark"
    echo "  export ICU_ROOT=\$(brew --prefix icu4c)"
  elif command -v dnf >/dev/null; then
    echo "  sudo dnf install gcc-c++ cmake ninja-build boost-devel cli11-devel rapidjson-devel json-devel libcsv-devel libicu-devel catch-devel pkgconf ctags google-benchmark-devel"
  elif command -v pacman >/dev/null; then
    echo "  sudo pacman -S gcc cmake ninja boost cli11 rapidjson nlohmann-json icu catch2 pkgconf ctags benchmark   # and libcsv from the AUR"
  fi
}

# build PRESET TARGET [CMAKE_OPTION...]: says nothing when there is nothing to do.
build() {
  local preset=$1 target=$2 folder=$root/build/$1
  shift 2
  need g++ cmake ninja-build libboost-dev
  [[ $preset == library ]] || need libcli11-dev rapidjson-dev libcsv-dev libicu-dev
  if [[ ! -f $folder/build.ninja ]] || (($# > 0)); then
    cmake -S "$root" --preset "$preset" "$@" >&2 || {
      name_packages >&2
      return 2
    }
  fi
  [[ $(ninja -C "$folder" -n "$target" 2>&1) == *"no work to do"* ]] || ninja -C "$folder" "$target" >&2 </dev/null || return 2
}
