package model

import "slices"

// The players' copies. Each is built field by field, so that a field added to a
// record stays with the GM until it is listed here.

// Public is the party with its known members, and what they are known to have.
func (p *Party) Public(secrets Secrets) *Party {
	public := &Party{
		Thing: p.Thing, Name: p.Name, Now: p.Now, Met: p.Met, Place: p.Place, Stock: p.Stock.public(secrets),
		Hoards: p.Hoards, Harsh: p.Harsh, NoPath: p.NoPath, Orders: p.Orders, States: p.States.public(secrets), Throws: p.Throws, Underway: p.Underway,
		Turns: p.Turns, Rota: slices.DeleteFunc(slices.Clone(p.Rota), func(id ID) bool { return secrets[id] }),
	}
	for _, id := range p.Absorbed {
		if !secrets[id] {
			public.Absorbed = append(public.Absorbed, id)
		}
	}
	for _, ch := range p.Members {
		if !secrets[ch.ID] {
			public.Members = append(public.Members, ch.Public(secrets))
		}
	}
	return public
}

// Public is the character as the players know them.
func (ch *Character) Public(secrets Secrets) *Character {
	public := &Character{
		Thing: ch.Thing, Name: ch.Name, Role: ch.Role, Kind: ch.Kind, Skills: ch.Skills, Player: ch.Player, Benched: ch.Benched,
		Wage: ch.Wage, Owed: ch.Owed, Dead: ch.Dead, Retired: ch.Retired, Pack: ch.Pack.public(secrets), Orders: ch.Orders,
		States: ch.States.public(secrets), Booked: ch.Booked, Throws: ch.Throws, Sheet: ch.Sheet.Public(secrets),
	}
	public.Counters = slices.DeleteFunc(slices.Clone(ch.Counters), func(c Counter) bool { return secrets[c.ID] })
	if !secrets[ch.Owner] {
		public.Owner = ch.Owner
	}
	for _, c := range ch.Conditions {
		if !secrets[c.ID] {
			public.Conditions = append(public.Conditions, c)
		}
	}
	return public
}

func (p *Pack) public(secrets Secrets) Pack {
	return Pack{Coins: p.Coins, Items: slices.DeleteFunc(slices.Clone(p.Items), func(s Stack) bool { return secrets[s.ID] })}
}

// Public is the place without the GM's notes.
func (p Place) Public() Place {
	return Place{Thing: p.Thing, Name: p.Name, Terrain: p.Terrain, Settlement: p.Settlement, Traits: p.Traits, Pastime: p.Pastime}
}

// Public is the event without the GM's notes.
func (e *Event) Public() Event {
	return Event{
		Thing: e.Thing, Number: e.Number, Title: e.Title, Text: e.Text, First: e.First, Offset: e.Offset, Days: e.Days,
		Repeat: e.Repeat, Cost: e.Cost, Party: e.Party, Payer: e.Payer, EachPays: e.EachPays, Since: e.Since, Pinned: e.Pinned,
	}
}
