package apptest

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Stock names the first party where Want takes a character's name.
const Stock = ""

// Scene is a character with their party, a party by its name, or the first party for Stock.
func (g *Game) Scene(name string) model.Scene {
	g.t.Helper()
	c := g.Campaign()
	if name == Stock {
		return model.Scene{Campaign: c, Party: c.Parties[0]}
	}
	if ch, p := c.Named(name); ch != nil {
		return model.Scene{Campaign: c, Party: p, Who: ch}
	}
	p, err := c.PartyNamed(name)
	if err != nil {
		g.t.Fatal(err)
	}
	return model.Scene{Campaign: c, Party: p}
}

// Want checks claims such as "str=9, camping kit=1, conditions=Deaf+Sick" about a
// character or a party. A key is one of the sheet's report, coins, day, watch, time,
// alive, conditions, or an item.
func (g *Game) Want(name, claims string) {
	g.t.Helper()
	s := g.Scene(name)
	for claim := range strings.SplitSeq(claims, ", ") {
		key, want, _ := strings.Cut(claim, "=")
		if got := g.lookUp(s, key); got != want {
			g.t.Errorf("%s: %s is %q, want %q", name, key, got, want)
		}
	}
}

func (g *Game) lookUp(s model.Scene, key string) string {
	g.t.Helper()
	pack := s.Party.Pack(s.Who)
	switch key {
	case "day":
		return strconv.Itoa(s.Party.Now.Day())
	case "watch":
		return strconv.Itoa(s.Campaign.Watches().Index(s.Party.Now) + 1)
	case "time":
		return s.Party.Now.Clock()
	case "coins":
		return form.Figure(pack.Coins).String()
	case "alive":
		return strconv.FormatBool(!s.Who.Dead)
	case "conditions":
		var names []string
		for _, c := range s.Who.Conditions {
			names = append(names, c.Name)
		}
		slices.Sort(names)
		return strings.Join(names, "+")
	}
	if value, reported := g.report(s)[key]; reported {
		return strings.NewReplacer(`"`, "", "[", "", "]", "", ",", "+").Replace(string(value))
	}
	// A misspelt key would otherwise pass as an item of which there is none.
	spec, item := s.Campaign.Spec(), model.KeyOf(key)
	n := pack.Held(spec.WithVariants(item)...)
	if _, listed := spec.Item(spec.CountedAs(item)); !listed && item != "ration" && item != "dose" && n == 0 {
		g.t.Fatalf("there is nothing called %q to check", key)
	}
	return strconv.Itoa(n)
}

func (g *Game) report(s model.Scene) (report map[string]json.RawMessage) {
	g.t.Helper()
	if s.Who == nil {
		return nil
	}
	text, err := s.Campaign.Rules.Sheets().Report(s.Who)
	if err == nil {
		err = json.Unmarshal(text, &report)
	}
	if err != nil {
		g.t.Fatal(err)
	}
	return report
}
