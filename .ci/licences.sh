#!/usr/bin/env bash
# Prints the licences of Go and of every module that any system's build links,
# with those of the fonts and C libraries that the modules carry.
source "$(dirname "$0")/lib.sh"
export LC_ALL=C

# show TITLE FILE
show() {
	printf '==== %s ====\n\n%s\n\n' "$1" "$(tr -d '\r\f' <"$2")"
}

for os in linux windows darwin; do
	GOOS=$os CGO_ENABLED=1 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' .
done | sort -u >"$scratch/modules"

while read -r module folder; do
	(cd "$folder" && find . -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
		! -name '*.go' ! -path '*/testdata/*' ! -path './cmd/*') | sort >"$scratch/files"
	[[ -s $scratch/files ]] || fail "$module has no licence file"
	# Some systems package Go without its licence file, and x/sys carries the same one.
	[[ $module != golang.org/x/sys ]] || show 'Go and its standard library' "$folder/LICENSE"
	while read -r file; do show "$module/${file#./}" "$folder/$file"; done <"$scratch/files"
done <"$scratch/modules"
