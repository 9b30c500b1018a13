#!/usr/bin/env bash
# The compiler, go vet, and golangci-lint with gofumpt, on all the code and its tests.
source "$(dirname "$0")/lib.sh"
needs compiler window

golangci() { tool github.com/golangci/golangci-lint/v2/cmd/golangci-lint v2.15.0 "$@"; }

go build ./...
go vet ./...
go mod tidy -diff
bash .ci/licences.sh | cmp -s - assets/licences/libraries.txt || fail "the libraries have changed: run 'make licences'"
golangci fmt --diff
golangci run --allow-parallel-runners
# Again for the files that the first run's build constraints leave out.
GOOS=windows CGO_ENABLED=0 golangci run --allow-parallel-runners . ./persistence
