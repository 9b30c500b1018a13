#!/usr/bin/env bash
# Plays a day by keyboard in the real window, kills the program, and finds the day saved.
source "$(dirname "$0")/lib.sh"
needs compiler window
go build -o "$scratch/bivouac" .
source .ci/window.sh
program=("$scratch/bivouac")

new_campaign marsh.bivouac
open_window 'marsh.*Bivouac' marsh.bivouac
play marsh.bivouac '1 2'
play marsh.bivouac '1 3'
play marsh.bivouac '2 1'
stop "$app" KILL
app=''

bivouac check marsh.bivouac
has_reached marsh.bivouac '2 1' || fail "the day was lost: the file is at day and watch $(moment marsh.bivouac)"
[[ $(bivouac journal marsh.bivouac) == *'Ada ate 1 ration'* ]] || fail "the journal lacks the day's meal"
echo 'A day played in the window survived SIGKILL.'
