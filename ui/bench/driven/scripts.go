//go:build linux

package main

import (
	"fyne.io/fyne/v2"

	"bivouac/app/bench"
	"bivouac/ui/bench/probe"
)

var pages = []string{"Calendar", "Foraging", "Journal", "Ledger", "Forecast", "Share", "Rules", "Roster"}

func (g gm) goTo(page string) func() { return g.shortcut("Go to " + page) }

// tour times each thing that a GM does.
func (g gm) tour() {
	g.started()
	play, escape := g.shortcut("Play this watch"), g.press(fyne.KeyEscape)
	g.time("play a watch", 30, play)
	g.time("undo", 20, g.shortcut("Undo"))
	g.time("select a character", 6, g.press(fyne.KeyDown), g.press(fyne.KeyDown), escape)
	for _, page := range pages {
		// An action in between has the page read the file afresh.
		g.visit("switch to "+page, g.goTo(page), func() {
			g.goTo(pages[len(pages)-2])()
			play()
		})
	}
	g.delve()
	g.journey()
	g.calendar()
	g.logs()
	g.dialogs()
	g.do(g.goTo("Share"), g.tap("Covers"))
	g.settled(probe.Slow+"summarise the whole campaign", g.tap("The whole campaign"))
	g.time("scroll that summary", 30, g.wheel)
	g.do(g.goTo("Roster"))
	g.time(probe.Slow+"open the player screen", 1, g.shortcut("Player screen"))
	g.time(probe.Slow+"play a watch, with the player screen open", 15, play)
}

func (g gm) delve() {
	g.do(g.given(`{"do":"give","items":{"torch":50}}`+"\n"+`{"do":"light","who":"Ada","item":"torch"}`), g.shortcut("Switch between watches and turns"))
	g.time(probe.Quick+"play a turn", 30, g.shortcut("Play a dungeon turn"))
	g.do(g.shortcut("Switch between watches and turns"))
	g.time("select everyone", 10, g.shortcut("Select everyone"))
}

func (g gm) journey() {
	g.do(g.given(`{"do":"set-out","to":"Far off","legs":"56 plains by road"}`))
	g.visit("travel on for 30 days", g.shortcut("Travel on"), g.shortcut("Undo"))
	g.do(g.shortcut("Undo"), g.shortcut("Undo"))
	g.visit("switch to Map", g.goTo("Map"), g.goTo("Roster"))
	zoomIn, zoomOut := g.shortcut("Zoom the map in"), g.shortcut("Zoom the map out")
	g.do(g.shortcut("Show the whole map"))
	g.time(probe.Quick+"pan the whole map", 10, g.press(fyne.KeyD), g.press(fyne.KeyA))
	g.do(zoomIn, zoomIn)
	g.time(probe.Quick+"zoom the map", 5, zoomIn, zoomIn, zoomIn, zoomOut, zoomOut, zoomOut)
	g.time(probe.Quick+"pan it, closer in", 10, g.press(fyne.KeyD), g.press(fyne.KeyA))
}

func (g gm) calendar() {
	g.do(g.goTo("Calendar"))
	for _, span := range []string{"week", "year", "month"} {
		g.do(g.shortcut("Look at today"), g.shortcut("Show the "+span))
		g.time("turn a "+span, 9, g.shortcut("Turn the calendar back"))
	}
	g.time("select a day", 15, g.press(fyne.KeyLeft))
	g.visit("list the events coming up", g.shortcut("Show the events coming up"), g.shortcut("Show the month"))
}

func (g gm) logs() {
	g.do(g.goTo("Foraging"))
	g.time("scroll the foraging log", 30, g.wheel)
	g.do(g.tap("Totals"))
	g.time("play a watch, over the foraging totals", 9, g.shortcut("Play this watch"))
	g.visit("show the foraging odds", g.tap("Odds here"), g.tap("Log"))
	g.do(g.goTo("Ledger"))
	g.time("scroll the ledger", 30, g.wheel)
	g.do(g.goTo("Journal"))
	g.time("scroll the journal", 60, g.wheel)
	g.time("page through the journal", 20, g.press(fyne.KeyPageDown))
	for _, kind := range []string{"Rulings", "Health and conditions", "Notes"} {
		g.do(g.tap("Kind"))
		g.time("filter the journal by kind", 1, g.tap(kind))
	}
	g.do(g.tap("Kind"), g.tap("Everything"), g.shortcut("Search the journal"))
	g.time("type a search that finds much", 1, g.typing("barrow beyond")...)
	g.time("type a search that finds nothing", 1, g.typing("xylophone")...)
	g.do(func() { g.Window().Focus("To day") })
	g.time("type a day to filter by", 3, g.typing("1200")...)
	g.do(g.press(fyne.KeyEscape))
}

func (g gm) dialogs() {
	escape := g.press(fyne.KeyEscape)
	g.do(g.goTo("Roster"), g.shortcut("Jot a note"))
	g.time("type a note", 1, g.typing("Rain all day")...)
	g.do(escape)
	g.palette("")
	g.visit("open a dialog", g.shortcut("Add a character"), escape)
	g.time("type in a dialog", 1, g.typing("Wilhelmina")...)
	g.do(escape, g.tap("Longer…"), g.tap("Advance"))
	g.time("type an advance of 30 days, previewed", 3, g.typing("30")...)
	days := g.typing("365")
	g.do(days[:2]...)
	g.time(probe.Slow+"preview an advance of a year", 1, days[2])
	g.time(probe.Slow+"play it", 1, g.press(fyne.KeyReturn))
	g.do(g.Window().CloseLayers)
}

func (g gm) palette(suffix string) {
	g.visit("open the palette"+suffix, g.tap("Find an action"), g.press(fyne.KeyEscape))
	g.time("type in the palette"+suffix, 1, g.typing("damage bram")...)
	g.do(g.press(fyne.KeyEscape))
}

// crowd times a party of sixty, who all have a die to roll.
func (g gm) crowd() {
	g.started()
	g.do(g.given(bench.Recruits(54)))
	g.visit("set sixty foraging", g.shortcut("Everyone: forage"), g.shortcut("Everyone: travel"))
	g.do(g.shortcut("Type the first blank die"))
	g.time("type one of sixty dice", 10, g.typing("3")...)
	g.do(g.press(fyne.KeyEscape))
	g.time("scroll a roster of sixty", 30, g.wheel)
	g.palette(", with sixty")
	g.time("play a watch for sixty", 15, g.shortcut("Play this watch"))
}

// evenings reports the memory held after each thousand actions, with a visit to every page.
func (g gm) evenings(thousands int) {
	g.started()
	for range thousands {
		for i := range 1000 {
			g.probe.Frame(g.shortcut("Play this watch"))
			if i%100 == 0 {
				for _, page := range pages {
					g.do(g.goTo(page))
				}
			}
		}
		probe.ReportMemory(probe.Memory)
	}
}
