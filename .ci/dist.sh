#!/usr/bin/env bash
# Builds into dist/ the packages of the named systems, or all that this machine can.
source "$(dirname "$0")/lib.sh"

dist=$root/dist

# fill TEMPLATE [NAME VALUE]... prints a file of assets/packaging with its @NAME@s filled in.
fill() {
	local template=$1 script="s/@VERSION@/$version/g"
	for ((i = 2; i < $#; i += 2)); do script+=";s/@${*:i:1}@/${*:i+1:1}/g"; done
	sed "$script" "assets/packaging/$template"
}

# build OUTPUT [LINKER FLAGS]. It calls go itself, since `fyne package` rewrites FyneApp.toml.
build() { CGO_ENABLED=1 go build -trimpath -tags release -ldflags "-s -w ${2:-}" -o "$1" .; }

# papers FOLDER adds what every package carries.
papers() {
	mkdir -p "$1/licences" "$1/manual"
	cp LICENSE "$1/licences/bivouac.txt"
	cp assets/licences/*.txt "$1/licences"
	cp -R docs/*.md docs/images "$1/manual"
}

if (($# == 0)); then
	case $(uname -s) in
	Linux)
		set -- linux
		if needs mingw; then set -- linux windows; else echo 'Without mingw, the Windows package is left out.' >&2; fi
		;;
	Darwin) set -- macos ;;
	*) fail 'packages are built on Linux, for Linux and Windows, or on a Mac' ;;
	esac
fi

rm -rf "$dist"
mkdir "$dist"
umask 022
for system; do
	[[ -f .ci/dist-$system.sh ]] || fail "there is no package for $system; there are linux, windows and macos"
	(source ".ci/dist-$system.sh")
done

cd "$dist"
if command -v sha256sum >/dev/null; then sha256sum -- *; else shasum -a 256 -- *; fi >"$scratch/sums"
tee SHA256SUMS <"$scratch/sums"
