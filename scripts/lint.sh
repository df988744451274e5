#!/usr/bin/env bash
# Takes a finished build. `./run lint` calls it.
set -euo pipefail
build=$1
cd "$(dirname "$0")/.."

shellcheck --external-sources run .ci/run {benchmarks,packaging,scripts,translations}/*.sh
ruff check --quiet benchmarks scripts
ruff format --quiet --diff benchmarks scripts
mypy --no-error-summary benchmarks scripts
find app benchmarks core tests widgets \( -name '*.cpp' -o -name '*.h' \) -exec clang-format-22 --dry-run --Werror {} +
# Each unity file holds several sources, so the large headers are parsed a few times and not a hundred.
grep -oP '"file": "\K.*/Unity/[^"]*' "$build/compile_commands.json" |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy-22 --quiet --config-file=.clang-tidy -p "$build" \
    --extra-arg="--gcc-install-dir=$(dirname "$("$CXX" -print-libgcc-file-name)")"
echo "The linters found nothing."
