#!/usr/bin/env bash
# Packs the programs with all that they load, except the C library, into an archive that runs from any folder.
# Takes the build folder.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
build=$(realpath "$1")
name=import-studio-$("$build/app/import-studio-cli" --version | grep -o '[0-9.]*$')-$(uname -m)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
root=$scratch/$name
system=/usr/lib/$(gcc -print-multiarch)
borrowed=()

# Takes a folder of the archive, then the system's files to copy there.
borrow() {
    mkdir -p "$root/$1"
    cp -RH "${@:2}" "$root/$1"
    borrowed+=("${@:2}")
}

cmake --install "$build" --prefix "$root" --strip >/dev/null
# The service unit names a path, which an archive does not have.
rm -r "${root:?}/lib"
mv "$root/bin" "$root/libexec"
for program in import-studio import-studio-cli; do
    install -D "$here/launcher.sh" "$root/bin/$program"
done
printf '[Paths]\nPrefix = ..\nPlugins = lib/plugins\nTranslations = share/translations\n' >"$root/libexec/qt.conf"

for plugin in iconengines/libqsvgicon imageformats/libqsvg platforminputcontexts/libcomposeplatforminputcontextplugin \
    platforms/libq{xcb,offscreen} sqldrivers/libqsql{ite,psql} tls/libqopensslbackend; do
    borrow "lib/plugins/${plugin%/*}" "$system/qt6/plugins/$plugin.so"
done
borrow lib/mariadb "$system"/libmariadb3/plugin/*.so
borrow lib "$system/libsecret-1.so.0"
borrow share/translations /usr/share/qt6/translations/qtbase_de.qm
borrow share/icons /usr/share/icons/breeze{,-dark}
borrow share /usr/share/X11/xkb
borrow share/fonts /usr/share/fonts/truetype/noto/NotoSans-{Regular,Bold,Italic}.ttf
# For arrows and other signs, and for raw text.
borrow share/fonts /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf
cp "$here/fonts.conf" "$root/share/fonts"

binaries() {
    find "$root/libexec" "$root/lib" -type f \( -name '*.so*' -o -name 'import-studio*' \)
}
mapfile -t libraries < <(binaries | xargs ldd | awk '$2 == "=>" { print $3 }' | sort -u | grep -vxFf <(dpkg -L libc6))
borrow lib "${libraries[@]}"
# A path in each file, and not LD_LIBRARY_PATH, which the programs that an import starts would inherit.
binaries | while read -r binary; do
    patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="${binary%/*}" "$root/lib")" "$binary"
done

# dpkg knows a file under /usr or not, as its package had it.
for file in "${borrowed[@]}"; do
    file=$(realpath "$file")
    dpkg -S "$file" 2>/dev/null || dpkg -S "${file#/usr}"
done | sed 's/: .*//; s/, /\n/g' | cut -d: -f1 | sort -u | while read -r package; do
    install -Dm644 "/usr/share/doc/$package/copyright" "$root/share/doc/import-studio/bundled/$package"
done

mkdir -p "$build/package"
tar --directory "$scratch" --owner=0 --group=0 --create --use-compress-program='xz -T0 -2' \
    --file "$build/package/$name.tar.xz" "$name"
echo "$build/package/$name.tar.xz"
