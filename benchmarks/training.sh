#!/usr/bin/env bash
# Builds the training core alone against Python's PyTorch, runs its tests (with a GPU, also CUDA against the CPU), and times
# it beside eager PyTorch. Needs CMake, a compiler and PyTorch; no Qt.
#   benchmarks/training.sh cuda|cpu
set -euo pipefail
device=${1:?Name the device: cuda or cpu}
python=${PYTHON:-python3}
cd "$(dirname "$0")/.."
prefix=${TORCH_PREFIX:-$("$python" -c 'import torch; print(torch.__path__[0])')}
cmake -S core -B build-training -DTORCH_PREFIX="$prefix" -DGOOGLETEST_SOURCE="${GOOGLETEST_SOURCE:-/usr/src/googletest}" >&2
cmake --build build-training --parallel "$(nproc)" >&2
build-training/tests/learning_tests >&2

with_peak_memory() {
  "$python" -c 'import resource, subprocess, sys
speed = subprocess.check_output(sys.argv[1:], text=True).strip()
print(f"{speed}, {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6:.2f} GB")' "$@"
}
for network in mlp resnet; do
  for _ in 1 2 3; do
    ours=$(with_peak_memory build-training/training_benchmark thesis $network "$device")
    eager=$(with_peak_memory "$python" benchmarks/eager.py $network "$device")
    echo "$network: BiasLens $ours; eager PyTorch $eager"
  done
done
