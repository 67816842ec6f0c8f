# shellcheck shell=bash disable=SC2034 # The scripts that source this use its variables.
# What the packaging tests share. Each takes COMPILER BUILD_FOLDER BOOST_HEADERS, and works in a scratch folder.
set -euo pipefail
export CXX=$1 CMAKE_GENERATOR=Ninja
built=$2 boost=$3
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

solves() { [[ $("$@") == "8 / (3 - 8 / 3) = 24"* ]]; }
lacks() { if grep -E "$@"; then return 1; fi; }
