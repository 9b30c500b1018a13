#!/usr/bin/env bash
# Prints every figure of docs/performance.md, the window's from a display of its own.
source "$(dirname "$0")/lib.sh"
needs compiler window
go run ./app/bench/table
source .ci/window.sh
env -u WAYLAND_DISPLAY DISPLAY="$DISPLAY" go run ./ui/bench
