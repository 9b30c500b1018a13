package model

import "slices"

// unexplained are the kinds of fact that are the machinery of an action, and not what it did.
var unexplained = []FactKind{Rolled, Ruled, WatchBegan, Did, Guarded, Parted, Regrouped, Edited}

// explained puts a reason that the players may read after the first thing that an action
// did and, if it harmed or helped several alike, after that of each. It has the ids of
// the fact that it follows, so it is secret whenever that is.
func explained(facts []Fact, reason string) (all []Fact) {
	var first *Fact
	told := map[ID]bool{}
	for i := range facts {
		f := &facts[i]
		if all = append(all, *f); f.Secret || told[f.Who.ID] || slices.Contains(unexplained, f.Kind) {
			continue
		}
		if first == nil {
			first = f
		} else if f.Kind != first.Kind || f.Who.IsParty() || first.Who.IsParty() {
			continue
		}
		told[f.Who.ID] = true
		all = append(all, Fact{
			Kind: Explained, Party: f.Party, At: f.At, Who: f.Who, Other: f.Other, About: f.About, Source: f.Source, Text: reason, Pending: f.Pending,
		})
	}
	return all
}
