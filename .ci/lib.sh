# shellcheck shell=bash
# What every script starts with: the top of the checkout, and a scratch folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

needs() { bash "$root/.ci/needs.sh" "$@"; }

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

fail() {
	echo "FAILED: $*" >&2
	exit 1
}

# tool PACKAGE VERSION ARGUMENTS... runs a Go program at a pinned version. It is
# kept in a cache of its own, so it neither joins go.mod nor replaces the user's.
tool() {
	local folder=${XDG_CACHE_HOME:-$HOME/.cache}/bivouac-tools/$2 name=${1##*/}
	[[ -x $folder/$name ]] || env -u GOOS -u CGO_ENABLED GOBIN="$folder" go install "$1@$2"
	"$folder/$name" "${@:3}"
}

detail() { sed -n "s/^$1 = \"\(.*\)\".*/\1/p" "$root/FyneApp.toml"; }
version=$(detail Version)
