package light

import (
	"slices"

	"bivouac/model"
)

// Flame is a light that someone bears. It burns by the clock, so time changes nothing in it.
type Flame struct {
	Name   string     `json:"name"`
	Fuel   string     `json:"fuel"`
	Length model.Time `json:"length,omitempty"` // of a whole one; 0 burns until it is put out
	Ends   model.Time `json:"ends,omitempty"`   // while it burns
	Left   model.Time `json:"left,omitempty"`   // while it is put out
	Renew  bool       `json:"renew,omitempty"`  // it burnt out in a turn, so the next turn lights another
	Of     model.ID   `json:"of,omitzero"`      // the stack that it came from, which may be a secret
}

// Burns reports whether it gives light at a time.
func (f Flame) Burns(now model.Time) bool { return f.Left == 0 && (f.Length == 0 || f.Ends > now) }

// Lasts words what is left of it, or is empty if it has no timer.
func (f Flame) Lasts(now model.Time) string {
	if f.Length == 0 {
		return ""
	}
	return max(f.Left, f.Ends-now).Span()
}

// renews reports whether the next turn lights another. After a long halt, it doesn't.
func (f Flame) renews(p *model.Party, bearer *model.Character) bool {
	return f.Renew && p.Now-f.Ends <= model.Hour && p.Holds(bearer, model.KeyOf(f.Fuel))
}

func (f Flame) fact(p model.Phrase, ch *model.Character) model.Fact {
	return p.For(ch, f.Name).Of(model.Thing{ID: f.Of})
}

// borne is what the procedure keeps about a character.
type borne struct {
	Flames []Flame `json:"flames"`
}

func (*borne) Owner() string { return name }

func (b *borne) Public(secrets model.Secrets) model.State {
	return &borne{slices.DeleteFunc(slices.Clone(b.Flames), func(f Flame) bool { return secrets[f.Of] })}
}

func flames(ch *model.Character) []Flame {
	if b := model.StateOf[*borne](ch.States); b != nil && ch.Active() {
		return b.Flames
	}
	return nil
}

func flameOf(ch *model.Character, item string) (Flame, bool) {
	for _, f := range flames(ch) {
		if key := model.KeyOf(item); model.KeyOf(f.Name) == key || model.KeyOf(f.Fuel) == key {
			return f, true
		}
	}
	return Flame{}, false
}

// setFlame has a character bear these in place of their light of this name.
func setFlame(ch *model.Character, item string, instead ...Flame) {
	kept := append(slices.DeleteFunc(slices.Clone(flames(ch)), func(f Flame) bool { return f.Name == item }), instead...)
	if ch.States = ch.States.Without(name); len(kept) > 0 {
		ch.States = ch.States.With(&borne{kept})
	}
}

// Light is a flame that matters to a party now: it burns, is put out with some left, or is about to be renewed.
type Light struct {
	Flame
	Bearer *model.Character
	Spares int // lightings within the bearer's reach
}

// Borne lists those, in roster order.
func Borne(s model.Scene) (lights []Light) {
	for ch := range s.Party.Active() {
		for _, f := range flames(ch) {
			l, fuel := Light{Flame: f, Bearer: ch}, model.KeyOf(f.Fuel)
			if l.Spares = s.Party.Held(fuel); s.Party.Hoards {
				l.Spares = ch.Pack.Held(fuel) + s.Party.Stock.Held(fuel)
			}
			if l.Renew = f.renews(s.Party, ch); l.Renew || f.Left > 0 || f.Burns(s.Party.Now) {
				lights = append(lights, l)
			}
		}
	}
	return lights
}

// Endless is what Longest gives for a light with no timer.
const Endless model.Time = -1

// Longest is what is left of the party's longest burning light: 0 for none, or Endless.
func Longest(s model.Scene) (left model.Time) {
	for _, l := range Borne(s) {
		if l.Length == 0 {
			return Endless
		}
		left = max(left, l.Ends-s.Party.Now)
	}
	return left
}
