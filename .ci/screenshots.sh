#!/usr/bin/env bash
# Retakes the manual's pictures from the real program, on the Murdham sample.
source "$(dirname "$0")/lib.sh"
needs compiler window camera
go build -o "$scratch/bivouac" .
source .ci/window.sh
program=("$scratch/bivouac")

taken=''

# has_settled is true once the window shows something new, and has done so for several looks.
has_settled() {
	local seen
	import -window "$window" "$scratch/look.ppm"
	seen=$(cksum <"$scratch/look.ppm")
	if [[ $seen == "$last" && $seen != "$taken" ]]; then ((++still)); else still=0; fi
	last=$seen
	((still >= 4 && $(identify -format %k "$scratch/look.ppm") > 100))
}

# take NAME [KEY]
take() {
	local last='' still=0
	[[ -z ${2:-} ]] || xdotool key "$2"
	await "the $1 page" has_settled
	taken=$last
	convert "$scratch/look.ppm" -strip -define png:compression-level=9 "docs/images/$1.png"
	echo "docs/images/$1.png"
}

bivouac new sample.bivouac --rules murdham --sample
xdotool mousemove 700 1 # where it lights nothing up
open_window 'sample.*Bivouac' sample.bivouac
take roster
take calendar ctrl+2
take forecast ctrl+6
take share ctrl+7
take map ctrl+9
quit
