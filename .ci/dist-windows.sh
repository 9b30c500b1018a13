# shellcheck shell=bash
# A part of dist.sh: the Windows program, cross-compiled and zipped.
needs mingw archives
name=bivouac-$version-windows-amd64
stage=$scratch/$name
export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc

papers "$stage"
fill bivouac.rc NUMBERS "${version//./,}" >"$scratch/bivouac.rc"
x86_64-w64-mingw32-windres -I assets/packaging "$scratch/bivouac.rc" "$scratch/resources.o"
build "$stage/Bivouac.exe" "-H windowsgui -extldflags '-static $scratch/resources.o'"
cd "$scratch" || exit
zip -qr9 "$dist/$name.zip" "$name"
