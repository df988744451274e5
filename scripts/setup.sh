# shellcheck shell=bash disable=SC2034
# What ./run needs on Debian 12: system packages, and from conda-forge the tools and libraries that Debian has too old.

build_packages=(
  g++ ninja-build ccache pkg-config qt6-base-dev qt6-qpa-plugins qt6-svg-dev libqcustomplot-dev libgl-dev
  libopencv-core-dev libopencv-imgproc-dev libcli11-dev libcsv-dev libsqlite3-dev libsqlitecpp-dev libzstd-dev
  nlohmann-json3-dev zlib1g-dev fonts-liberation libdcmtk-dev libexif-dev libjpeg-dev libnifti2-dev libopenjp2-7-dev
  libcharls-dev libopenslide-dev libpng-dev libtiff-dev libwebp-dev libxxhash-dev libzip-dev libarchive-dev libgif-dev libprotozero-dev
  nettle-dev ca-certificates
  qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n liblcms2-dev libdeflate-dev googletest locales python3
)
cpu_libtorch='libtorch=2.14.1=cpu_mkl*'
free_libtorch='libtorch=2.13.0=cpu_generic*' # the latest build without MKL, for packages
cuda_libtorch='libtorch=2.10.0=cuda130_mkl*'
cuda12_libtorch='libtorch=2.10.0=cuda129_mkl*'
onnxruntime_version=1.26.0
default_backbone=dinov2-small
min_gcc_version=16
min_cmake_version=4.4
micromamba_url=${MICROMAMBA_URL:-https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0/micromamba-linux-64.tar.bz2}
micromamba_sha256=8761c382127e6363bd9e0a2451aa3ef90d071a79133f736e2f759a3bf13040dd
cache=${XDG_CACHE_HOME:-$HOME/.cache}/biaslens

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 1
}

install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    command -v ninja >/dev/null || fail "This is not Debian, so install the equivalents of these yourself: $*"
    return 0
  fi
  local installed package missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    [[ $installed$'\n' == *"installed $package"$'\n'* && $installed$'\n' != *"-installed $package"$'\n'* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  say "Installing with apt-get: ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "That needs sudo. Ask your administrator to install those packages."
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -q >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}" >&2
}

# Sets $conda.
provide_conda() {
  for conda in micromamba mamba conda "$cache/bin/micromamba"; do
    ! command -v "$conda" >/dev/null || return 0
  done
  install_packages curl ca-certificates bzip2
  say "Fetching micromamba from $micromamba_url into $cache/bin"
  local archive=$cache/micromamba.tar.bz2
  curl --fail --location --silent --show-error --output "$archive" "$micromamba_url" ||
    fail "The download failed. Check the network, or install micromamba, mamba or conda yourself."
  sha256sum --check --status <<<"$micromamba_sha256  $archive" ||
    fail "The download does not match its checksum, so it was not used."
  tar -xjf "$archive" -C "$cache" bin/micromamba
  rm "$archive"
}

# Takes a prefix, packages and their size. Does nothing if the prefix is complete.
provide_prefix() {
  [[ ! -f $1/.complete ]] || return 0
  mkdir -p "$cache"
  provide_conda
  say "Installing $2 from conda-forge ($3) into $1"
  rm -rf "$1"
  local specs
  read -ra specs <<<"$2"
  MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$cache/mamba} \
    "$conda" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${specs[@]}" >&2
  touch "$1/.complete"
}

# Arguments: a version and the minimum. An empty version is below every minimum.
is_version_at_least() { [[ -n $1 ]] && printf '%s\n' "$2" "$1" | sort --version-sort --check=quiet; }

# Puts conda-forge's GCC and CMake on PATH where the system's are older than the minimum.
provide_toolchain() {
  local prefix name
  if ! is_version_at_least "$(cmake --version 2>/dev/null | grep -m1 -oE '[0-9.]{3,}')" "$min_cmake_version"; then
    prefix=$cache/cmake-$min_cmake_version
    provide_prefix "$prefix" "cmake=$min_cmake_version" "0.1 GB"
    mkdir -p "$prefix/path"
    ln -sf "$prefix"/bin/{cmake,cpack,ctest} "$prefix/path"
    PATH=$prefix/path:$PATH
  fi
  if ! is_version_at_least "$("${CXX:-g++}" -dumpversion 2>/dev/null)" "$min_gcc_version"; then
    prefix=$cache/gcc-$min_gcc_version
    provide_prefix "$prefix" "gxx_impl_linux-64=$min_gcc_version" "0.9 GB"
    mkdir -p "$prefix/path"
    # The wrappers replace conda's sysroot with the system's, whose C library Debian's packages were linked against.
    for name in gcc g++; do
      [[ ! -x $prefix/path/$name ]] || continue
      printf '#!/usr/bin/env bash\nexec %q --sysroot=/ -B/usr/lib/x86_64-linux-gnu -idirafter /usr/include/x86_64-linux-gnu "$@"\n' \
        "$prefix/bin/x86_64-conda-linux-gnu-$name" >"$prefix/path/$name"
      chmod +x "$prefix/path/$name"
    done
    export CC=$prefix/path/gcc CXX=$prefix/path/g++
  fi
  export CC=${CC:-gcc} CXX=${CXX:-g++}
}

# Exports ONNXRUNTIME_PREFIX. conda-forge has only a CUDA build of this version; its CPU provider needs no driver.
provide_onnxruntime() {
  if [[ -n ${ONNXRUNTIME_PREFIX:-} ]]; then
    ONNXRUNTIME_PREFIX=$(readlink -m "$ONNXRUNTIME_PREFIX")
    export ONNXRUNTIME_PREFIX
    [[ -f $ONNXRUNTIME_PREFIX/lib/libonnxruntime.so ]] || fail "ONNXRUNTIME_PREFIX has no lib/libonnxruntime.so: $ONNXRUNTIME_PREFIX"
    return 0
  fi
  [[ $(uname -m) == x86_64 ]] || fail "Only x86-64 is set up by this script. Name an ONNX Runtime with ONNXRUNTIME_PREFIX."
  export ONNXRUNTIME_PREFIX=$cache/onnxruntime-$onnxruntime_version
  CONDA_OVERRIDE_CUDA=12.9 provide_prefix "$ONNXRUNTIME_PREFIX" "onnxruntime-cpp=$onnxruntime_version" "0.4 GB"
}

# Exports TORCH_PREFIX.
provide_libtorch() {
  if [[ -n ${TORCH_PREFIX:-} ]]; then
    TORCH_PREFIX=$(readlink -m "$TORCH_PREFIX")
    export TORCH_PREFIX
    [[ -f $TORCH_PREFIX/lib/libtorch_cpu.so ]] || fail "TORCH_PREFIX has no lib/libtorch_cpu.so: $TORCH_PREFIX"
    return 0
  fi
  # CUDA 13 needs driver 580, and CUDA 12 needs 525.
  local driver spec=$cpu_libtorch size="0.3 GB to download, 1.5 GB on disk"
  driver=$(grep -m1 -oE ' [0-9]{3}\.[0-9]+' "${NVIDIA_VERSION_FILE:-/proc/driver/nvidia/version}" 2>/dev/null || true)
  driver=${driver%%.*}
  if ((${driver:-0} >= 525)); then
    spec=$cuda12_libtorch size="about 4.4 GB on disk"
    ((driver < 580)) || spec=$cuda_libtorch
  fi
  TORCH_PREFIX=$cache/${spec//=/-}
  export TORCH_PREFIX=${TORCH_PREFIX%_mkl\*}
  [[ $(uname -m) == x86_64 ]] || fail "Only x86-64 is set up by this script. Name a libtorch with TORCH_PREFIX."
  provide_prefix "$TORCH_PREFIX" "$spec" "$size"
}

# Takes the built program. BiasLens works without a backbone, so a failure only warns, and is retried after a day.
provide_backbone() {
  local failure_marker=$cache/backbone-download-failed
  [[ -z ${BIASLENS_BACKBONE:-} && ! -f $cache/backbones/$default_backbone/model.safetensors ]] || return 0
  [[ -z $(find "$failure_marker" -mmin -1440 2>/dev/null) ]] || return 0
  say "Downloading the pretrained backbone $default_backbone from ${HF_ENDPOINT:-huggingface.co} into $cache/backbones"
  "$1" backbone "$default_backbone" --fetch >/dev/null && return 0
  say "Warning: without a backbone, objects such as rulers are not looked for. To retry: ./run backbone --fetch"
  touch "$failure_marker" 2>/dev/null || true
}
