# docs/building.md describes these targets.
.PHONY: run test kills licences lint smoke bench screenshots dist try-dist

run:
	@bash .ci/needs.sh compiler window
	go run .

# The ci tag swaps Fyne's window for one in memory, so no display is needed.
test:
	@bash .ci/needs.sh compiler
	go test -tags ci $(TESTFLAGS) ./...

kills:
	@bash .ci/needs.sh compiler
	BIVOUAC_KILLS=1000 go test ./persistence -run Kill -count=1 -v

licences:
	bash .ci/licences.sh >assets/licences/libraries.txt

lint smoke bench screenshots:
	@bash .ci/$@.sh

dist try-dist:
	@bash .ci/$@.sh $(SYSTEMS)
