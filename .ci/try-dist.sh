#!/usr/bin/env bash
# Tries the packages in dist/ as a new user would: away from the checkout, each
# with an empty home folder. It installs the .deb for real, and removes it again.
source "$(dirname "$0")/lib.sh"
[[ -f dist/SHA256SUMS ]] || fail "there are no packages: run 'make dist' first"
(cd dist && sha256sum --check --quiet SHA256SUMS)
needs archives strace
source .ci/window.sh

# evening NAME COMMAND... plays a watch, exports, and comes back to the campaign.
evening() {
	home=$scratch/home-$1 program=("${@:2}")
	[[ $(bivouac --version) == "bivouac version $version"* ]] || fail "$1 isn't version $version"
	new_campaign marsh.bivouac
	open_window 'marsh.*Bivouac' marsh.bivouac
	play marsh.bivouac '1 2'
	quit
	for format in html pdf; do bivouac export marsh.bivouac --format "$format" -o "marsh.$format" >/dev/null; done
	grep -q Ada "$home/marsh.html" || fail "$1 exported a page without the party"
	grep -q '^%PDF' "$home/marsh.pdf" || fail "$1 exported no PDF"
	open_window 'marsh.*Bivouac' # with no file, it goes back to the last one
	play marsh.bivouac '1 3'
	quit
	bivouac check marsh.bivouac
	echo "$1: played, exported and reopened."
}

has_window() { xdotool search --onlyvisible --name "$1" >/dev/null; }

# usual_folders DOCUMENTS SETTINGS makes a campaign on the start screen, and looks for it and for the settings.
usual_folders() {
	open_window 'marsh.*Bivouac'
	xdotool key ctrl+w
	await 'the start screen' has_window '^Bivouac$'
	xdotool type --delay 200 Fen # the name has the cursor
	xdotool key Return
	await 'the new campaign' has_window '^Fen.*Bivouac'
	quit
	[[ -f $1/Bivouac/Fen.bivouac ]] || fail "the new campaign isn't in $1/Bivouac"
	grep -q Fen.bivouac "$2/fyne/$(detail ID)/preferences.json" || fail "the settings aren't in $2"
}

is_within() {
	[[ $(xdotool getwindowgeometry "$window") =~ ([0-9]+)x([0-9]+) ]] && ((BASH_REMATCH[1] <= $1 && BASH_REMATCH[2] <= $2))
}

# other_laptops has no OpenGL, and then a screen at 150% with a Russian keyboard.
other_laptops() {
	local status=0 plain=("${program[@]}")
	new_display 1366x720 -extension GLX
	(as_user timeout 60 "${program[@]}" marsh.bivouac) 2>"$scratch/window.log" || status=$?
	((status == 1)) || fail "with no OpenGL, the program ended with status $status"
	grep -q 'OpenGL 2.1' "$scratch/window.log" || fail "with no OpenGL, the program didn't say so"

	new_display 1920x1080
	program=(env FYNE_SCALE=1.5 "${plain[@]}")
	open_window 'marsh.*Bivouac' marsh.bivouac
	await 'the window to fit the screen' is_within 1920 1080
	xprop -id "$window" WM_CLASS | grep -qF "\"$(sed -n 's/^StartupWMClass=//p' "$1")\"" || fail "the window's class isn't its desktop entry's"
	setxkbmap ru
	xdotool key ctrl+18 # by their places: the map, and then N for a new place
	xdotool key 57 41 26 57 Return
	await 'a place typed in Russian' has_place 'аут'
	setxkbmap us
	quit
	program=("${plain[@]}")
	new_display 1366x720
	echo 'archive: refused a display with no OpenGL, and worked at 150% with a Russian keyboard.'
}

has_place() { [[ $(bivouac journal marsh.bivouac) == *": $1 is now"* ]]; }

try_archive() {
	tar -C "$scratch" -xf dist/*.tar.xz
	local unpacked=("$scratch"/bivouac-*-linux-*)
	evening archive "${unpacked[0]}/bivouac"
	other_laptops "${unpacked[0]}/share/applications/bivouac.desktop"

	# shellcheck disable=SC2016 # the file takes $HOME as it stands
	echo 'XDG_DOCUMENTS_DIR="$HOME/Dokumente"' >"$home/.config/user-dirs.dirs"
	program=(strace -f -qq -e trace=socket -o "$scratch/sockets" "${program[@]}")
	usual_folders "$home/Dokumente" "$home/.config"
	grep -q AF_UNIX "$scratch/sockets" || fail "strace didn't see the program reach its display"
	! grep AF_INET "$scratch/sockets" || fail 'the program opened a network socket'

	(as_user "${unpacked[0]}/install.sh")
	program=("$home/.local/bin/bivouac")
	bivouac check marsh.bivouac
}

try_deb() {
	if ! command -v apt-get >/dev/null || dpkg -s bivouac >/dev/null 2>&1; then
		echo 'deb: NOT TRIED. It needs apt, and Bivouac not to be installed already.'
		return
	fi
	trap 'as_root dpkg --purge bivouac >/dev/null; clean_up' EXIT
	as_root apt-get install -y -qq "$root"/dist/*.deb >/dev/null
	evening deb /usr/bin/bivouac
}

try_source() {
	needs compiler window
	git clone -q . "$scratch/clone"
	(cd "$scratch/clone" && GOBIN=$scratch/gobin go install .)
	evening source "$scratch/gobin/bivouac"
}

try_windows() {
	needs wine mingw
	unzip -q dist/*.zip -d "$scratch"
	local exe=("$scratch"/bivouac-*-windows-*/Bivouac.exe) prefix=$scratch/wine
	local wine=(env WINEPREFIX="$prefix" WINEDEBUG=-all 'WINEDLLOVERRIDES=mscoree,mshtml=')
	home=$scratch/home-windows
	(as_user "${wine[@]}" wine wineboot --init) >"$scratch/wine.log" 2>&1
	if [[ ! -e $prefix/drive_c/windows/system32/bcryptprimitives.dll ]]; then
		x86_64-w64-mingw32-gcc -shared .ci/wine-prng.c -ladvapi32 -o "$prefix/drive_c/windows/system32/bcryptprimitives.dll"
	fi
	evening windows "${wine[@]}" wine "${exe[0]}"
	local user=("$prefix"/drive_c/users/*/AppData)
	usual_folders "${user[0]}/../Documents" "${user[0]}/Roaming"
	(as_user "${wine[@]}" wineserver --wait)

	go build -o "$scratch/linux" .
	program=("$scratch/linux")
	open_window 'marsh.*Bivouac' marsh.bivouac
	play marsh.bivouac '2 1'
	quit
	echo 'windows: its campaign was played on in the Linux program.'
}

(($#)) || set -- linux windows
for system; do
	case $system in
	linux) try_archive; try_deb; try_source ;;
	windows) try_windows ;;
	*) fail "only the linux and windows packages can be tried" ;;
	esac
done
