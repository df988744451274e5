#!/usr/bin/env bash
# Runs the demo from the archive, the .deb and a clone, each in a clean Debian 12, as an ordinary user.
#   sudo packaging/check.sh PACKAGE_FOLDER [archive] [deb] [clone]
set -euo pipefail
packages=$(readlink -f "$1")
repository=$(dirname "$(dirname "$(readlink -f "$0")")")
kinds=("${@:2}")
((${#kinds[@]} > 0)) || kinds=(archive deb clone)
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
debootstrap --variant=minbase --include=ca-certificates bookworm "$work/clean" >/dev/null
chroot "$work/clean" useradd --create-home ada

# The mounts live in a namespace of their own, so they end with the command.
inside() {
  # shellcheck disable=SC2016
  unshare --mount sh -c 'mount -t proc proc "$1/proc" && mount --rbind /dev "$1/dev" && mount --rbind /sys "$1/sys" &&
    exec chroot "$1" su --login --whitelist-environment MICROMAMBA_URL "$2" -c "$3"' sh "$root" "$@"
}

for kind in "${kinds[@]}"; do
  root=$work/$kind
  cp -a "$work/clean" "$root"
  cp /etc/hosts "$root/etc"
  cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs"
  case $kind in
  archive)
    mkdir "$root/opt/any place"
    tar -xf "$packages"/biaslens-*.tar.gz -C "$root/opt/any place" --strip-components 1
    program="'/opt/any place/biaslens'"
    ;;
  deb)
    cp "$packages"/biaslens_*.deb "$root/tmp/biaslens.deb"
    inside root 'apt-get update -q && apt-get install -qy --no-install-recommends /tmp/biaslens.deb' >/dev/null
    program=biaslens
    ;;
  clone)
    git clone --quiet --bare "$repository" "$root/home/ada/biaslens.git"
    inside root 'apt-get update -q && apt-get install -qy --no-install-recommends git sudo && chown -R ada /home/ada' >/dev/null
    echo 'ada ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/ada"
    inside ada 'git clone --quiet file:///home/ada/biaslens.git'
    program=biaslens/run
    ;;
  esac
  inside ada "$program make-dataset demo --out demo && $program train demo --out demo.biaslens &&
    $program figure demo.biaslens --out figure.png && $program export-model demo.biaslens --out demo.onnx &&
    $program audit demo.biaslens --model demo.onnx"
  install -m644 "$root/home/ada/figure.png" "$packages/figure-$kind.png"
  echo "$kind: the demo's figure is $packages/figure-$kind.png"
done
