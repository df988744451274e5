#!/usr/bin/env bash
# Takes a finished build and a folder to create. Fills that with BiasLens and all it needs but the C library.
set -euo pipefail
build=$1 tree=$2
packaging=$(dirname "$(readlink -f "$0")")
qt=/usr/lib/$(dpkg-architecture --query DEB_HOST_MULTIARCH)/qt6
libraries=$tree/lib/biaslens
shared=$tree/share/biaslens

cmake --install "$build" --prefix "$tree" --strip >/dev/null
mv "$tree/bin" "$tree/libexec"
install -D "$packaging/launcher.sh" "$tree/biaslens"
install -Dm644 -t "$shared" "$packaging/fonts.conf"
printf '[Paths]\nPrefix = ..\nPlugins = lib/biaslens/plugins\nTranslations = share/biaslens\n' >"$tree/libexec/qt.conf"

bundled=()
bundle() {
  install -Dm644 -t "$@"
  bundled+=("${@:2}")
}
bundle "$shared" /usr/share/libdcmtk*/dicom.dic /usr/share/qt6/translations/qtbase_{de,fr}.qm
bundle "$shared/fonts" /usr/share/fonts/truetype/liberation/LiberationSans-*.ttf
plugins=("$qt"/plugins/{platforms/libq{xcb,offscreen},tls/libqopensslbackend,platforminputcontexts/libcomposeplatforminputcontextplugin}.so)
for plugin in "${plugins[@]}"; do
  bundle "$libraries/plugins/$(basename "$(dirname "$plugin")")" "$plugin"
done
patchelf --set-rpath "\$ORIGIN/../.." "$libraries"/plugins/*/*.so

# Qt loads OpenSSL by name.
openssl=$qt/../libssl.so.3
while read -r library; do
  name=$(basename "$library")
  [[ ! -e $libraries/$name && ! $name =~ ^lib(c|m|mvec|dl|rt|pthread|resolv)\.so ]] || continue
  bundle "$libraries" "$library"
  patchelf --set-rpath "\$ORIGIN" "$libraries/$name"
done < <(echo "$openssl" && ldd "$tree/libexec/biaslens" "${plugins[@]}" "$openssl" | grep -oP '=> \K/(usr/)?lib\S+')

licences=$tree/share/doc/biaslens/licences
# Debian lists a file under /lib or under /usr/lib.
mapfile -t packages < <(readlink -f "${bundled[@]}" | sed 's|^/usr|*|' | xargs dpkg-query --search | cut -d: -f1 | sort -u)
dpkg-query --show -f '${source:Package} ${source:Version}\n' "${packages[@]}" | sort -u >"$licences/debian-packages.txt"
for package in "${packages[@]}"; do
  install -Dm644 -t "$licences/$package" "/usr/share/doc/$package/copyright"
done
cp -rL /usr/share/common-licenses "$licences"
