#!/usr/bin/env bash
# Installs the system packages that the named jobs lack, or else names them.
source "$(dirname "$0")/lib.sh"

apt=() dnf=() lacking=()

# need WHAT APT DNF PROBE...: WHAT is lacking if the probe fails.
need() {
	"${@:4}" >/dev/null 2>&1 && return
	lacking+=("$1") apt+=("$2") dnf+=("$3")
}
program() { need "$1" "$2" "$3" command -v "$1"; }
header() { need "$1" "$2" "$3" cc -E -include "$1" -x c /dev/null; }
has_software_gl() { compgen -G '/usr/lib*/dri/swrast_dri.so' || compgen -G '/usr/lib/*/dri/swrast_dri.so'; }

probe() {
	case $1 in
	compiler)
		program gcc gcc gcc
		header stdlib.h libc6-dev glibc-devel
		;;
	window)
		program pkg-config pkg-config pkgconf-pkg-config
		header GL/glx.h libgl1-mesa-dev mesa-libGL-devel
		header X11/Xcursor/Xcursor.h libxcursor-dev libXcursor-devel
		header X11/extensions/Xrandr.h libxrandr-dev libXrandr-devel
		header X11/extensions/Xinerama.h libxinerama-dev libXinerama-devel
		header X11/extensions/XInput2.h libxi-dev libXi-devel
		need xf86vmode.h libxxf86vm-dev libXxf86vm-devel test -e /usr/include/X11/extensions/xf86vmode.h
		header wayland-client.h libwayland-dev wayland-devel
		header xkbcommon/xkbcommon.h libxkbcommon-dev libxkbcommon-devel
		;;
	display)
		program Xvfb xvfb xorg-x11-server-Xvfb
		program xdotool xdotool xdotool
		program xprop x11-utils xprop
		program setxkbmap x11-xkb-utils setxkbmap
		need 'software OpenGL' libgl1-mesa-dri mesa-dri-drivers has_software_gl
		;;
	camera) program import imagemagick ImageMagick ;;
	make) program make make make ;;
	archives)
		program xz xz-utils xz
		program zip zip zip
		program unzip unzip unzip
		;;
	mingw) program x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 mingw64-gcc ;;
	wine) program wine 'wine wine64' wine ;;
	strace) program strace strace strace ;;
	*)
		echo "needs.sh: no job is called $1" >&2
		exit 2
		;;
	esac
}

install_packages() {
	local packages
	if command -v apt-get >/dev/null; then
		read -ra packages <<<"${apt[*]}"
		as_root apt-get update -qq || true # one dead source shouldn't stop the others being used
		as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
	else
		command -v dnf >/dev/null && as_root dnf install -y "${dnf[@]}"
	fi
}

if ! command -v go >/dev/null; then
	echo "Bivouac is built with Go, which isn't on the PATH. Get it from https://go.dev/dl" >&2
	exit 1
fi

case $(uname -s) in
Darwin)
	xcode-select -p >/dev/null 2>&1 && exit
	echo "Bivouac needs Apple's C compiler. Install it with: xcode-select --install" >&2
	exit 1
	;;
MINGW* | MSYS* | CYGWIN*)
	command -v gcc >/dev/null && exit
	echo "Bivouac needs gcc on the PATH, such as MSYS2's mingw-w64-ucrt-x86_64-gcc." >&2
	exit 1
	;;
esac

for job; do probe "$job"; done
((${#lacking[@]})) || exit 0
echo "Installing what this machine lacks: ${lacking[*]}" >&2
install_packages && exit
cat >&2 <<EOF
These packages couldn't be installed. Install them, or your system's equivalents, and try again.
  Debian, Ubuntu:  apt-get install ${apt[*]}
  Fedora:          dnf install ${dnf[*]}
EOF
exit 1
