#!/bin/sh
# Adds Bivouac to your own applications menu, and has it open .bivouac files.
# This is optional: the program also runs from where you unpacked it.
set -eu
cd "$(dirname "$0")"
bin=$HOME/.local/bin
data=${XDG_DATA_HOME:-$HOME/.local/share}

mkdir -p "$bin" "$data"
install bivouac "$bin/bivouac"
cp -R share/. "$data"
# The desktop's PATH may not have that folder.
{
	grep -v '^Exec=' share/applications/bivouac.desktop
	printf 'Exec="%s" %%f\n' "$bin/bivouac"
} >"$data/applications/bivouac.desktop"
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Installed $bin/bivouac."
