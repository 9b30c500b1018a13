# shellcheck shell=bash
# Drives the real window on a display of its own. Source it after lib.sh.
needs display

app='' display=''
# The command that is Bivouac, and the home folder that it is given.
program=() home=$scratch/home

stop() {
	[[ -n $1 ]] || return 0
	kill "-$2" "$1" 2>/dev/null || true
	wait "$1" 2>/dev/null || true
}

clean_up() {
	stop "$app" KILL
	stop "$display" TERM
	rm -rf "$scratch"
}
trap clean_up EXIT

# await WHAT COMMAND... polls until the command succeeds.
await() {
	local deadline=$((SECONDS + 120))
	until "${@:2}"; do
		if ((SECONDS > deadline)); then
			cat "$scratch"/*.log >&2
			fail "gave up waiting for $1"
		fi
		sleep 0.2
	done
}

# new_display SIZE [XVFB FLAGS...] takes the place of the last one.
new_display() {
	stop "$display" TERM
	rm -f "$scratch/display"
	# Xvfb picks a free display, and writes its number once it is ready.
	Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp -noreset "${@:2}" 3>"$scratch/display" >"$scratch/display.log" 2>&1 &
	display=$!
	await 'a display' test -s "$scratch/display"
	DISPLAY=:$(<"$scratch/display")
}
new_display 1366x720

# as_user replaces its shell, so that a caller's $! is the program itself.
as_user() {
	mkdir -p "$home"
	cd "$home"
	exec env -i PATH="$PATH" HOME="$home" DISPLAY="$DISPLAY" LANG=C.UTF-8 "$@"
}
export DISPLAY

bivouac() { (as_user "${program[@]}" "$@"); }

find_window() {
	kill -0 "$app" 2>/dev/null || fail "the program ended: $(cat "$scratch/window.log")"
	window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null | head -1)
}

# open_window TITLE ARGUMENTS... starts the program, and waits for a window whose title matches.
open_window() {
	as_user "${program[@]}" "${@:2}" >"$scratch/window.log" 2>&1 &
	app=$!
	await "a window titled $1" find_window "$1"
	# There is no window manager to do this.
	xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

has_ended() { ! kill -0 "$app" 2>/dev/null; }

quit() {
	xdotool key ctrl+q
	await 'the program to quit' has_ended
	wait "$app" || fail "the program ended with status $?: $(cat "$scratch/window.log")"
	app=''
}

# moment FILE prints the day and the watch that the file has reached, as "2 1".
moment() { bivouac show "$1" --json | sed -nE 's/^  "(day|watch)": ([0-9]+),.*/\2/p' | paste -sd ' '; }

has_reached() { [[ $(moment "$1") == "$2" ]]; }

# play FILE MOMENT plays a watch by keyboard, and waits until the file has reached the moment.
play() {
	xdotool key ctrl+Return
	await "day and watch $2 in $1" has_reached "$1" "$2"
}

# new_campaign FILE makes a campaign whose first day asks no questions.
new_campaign() {
	bivouac new "$1" --rules murdham --seed 1
	bivouac 'do' "$1" '{"do":"add","name":"Ada","str":9,"agi":8,"wit":10,"items":{"ration":4,"water":4,"camping kit":1}}' >/dev/null
}
