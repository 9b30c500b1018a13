package fifth

import (
	"bivouac/model"
	"bivouac/model/dice"
)

// RestRules are the lengths of the rests, and their limits.
type RestRules struct {
	ShortMinutes int       `toml:"short_minutes" label:"Minutes in a short rest (over a watch, it is slept)" rule:"D19 T" range:"1,1440"`
	LongHours    int       `toml:"long_hours" label:"Hours in a long rest (from 24, it is days without travel)" rule:"D20 T" range:"1,2400"`
	TranceHours  int       `toml:"trance_hours" label:"Hours of trance that stand for a night" rule:"D22 T" range:"1,24"`
	GapHours     int       `toml:"gap_hours" label:"Hours from one long rest to the next" rule:"D20 T" range:"0,2400"`
	GuardHours   int       `toml:"guard_hours" label:"Hours in the longest guard's shift" rule:"D41 R" range:"1,12"`
	Havens       bool      `toml:"needs_settlement" label:"A long rest needs a settlement" rule:"D46 R"`
	Potion       dice.Expr `toml:"potion" label:"A potion of healing restores" rule:"D30 T" required:"yes"`
}

func (r *RestRules) short() model.Time { return model.Time(r.ShortMinutes) }
func (r *RestRules) long() model.Time  { return model.Time(r.LongHours) * model.Hour }

// inDays reports whether a long rest is too long to be slept through.
func (r *RestRules) inDays() bool { return r.long() >= model.Day }

// night is a night's sleep, whatever it gives.
const night = 8 * model.Hour

// takes is how long a rest of some length takes a character (D22).
func (r *RestRules) takes(s *sheet, length model.Time) model.Time {
	if s.Trance && length < model.Day {
		return min(length, model.Time(r.TranceHours)*model.Hour)
	}
	return length
}

// resting is where a character stands with their rests.
type resting struct {
	Slept model.Time `json:"slept,omitempty"` // in a row
	Long  model.Time `json:"long,omitempty"`  // of a long rest, so far
	Next  model.Time `json:"next,omitempty"`  // when another may start
	// Hurt is set if damage has interrupted the rest, and Roused if its last watch was interrupted already.
	Hurt   bool `json:"hurt,omitempty"`
	Roused bool `json:"roused,omitempty"`
}

// disturb notes damage between two watches of sleep. The fight that broke the last watch isn't counted again.
func (r *RestRules) disturb(s *sheet) {
	midway := s.Rest.Slept < r.takes(s, night) || s.Rest.Long > 0 && !r.inDays()
	s.Rest.Hurt = s.Rest.Slept > 0 && midway && !s.Rest.Roused
}

var (
	restedShort = model.Phrase{Kind: "short-rest", Rule: "D19", Text: "The party {takes|took} a short rest.", Topic: model.OfTime, Public: model.ShowWho}
	restedLong  = model.Phrase{Kind: "long-rest", Rule: "D20", Text: "{who} {finishes|finished} a long rest.", Tone: model.Routine, Topic: model.OfTime}
	recovered   = model.Phrase{Kind: "recovered", Rule: "D46", Text: "{who} {completes|completed} a long rest.", Tone: model.Good, Topic: model.OfTime, Public: model.ShowWho}
	onlySlept   = model.Phrase{Kind: "no-long-rest", Rule: "D41", Text: "{who} {gets|got} no long rest from this sleep: {text}.", Topic: model.OfTime}
	disturbed   = model.Phrase{Kind: "disturbed", Rule: "D21", Text: "{who} {loses|lost} {text} to an interruption.", Tone: model.Bad, Topic: model.OfTime}
	brokeOff    = model.Phrase{Kind: "broke-off", Rule: "D21", Text: "{who} {breaks|broke} off a long rest, after {text}.", Tone: model.Bad, Topic: model.OfTime}
)

var (
	interrupted = &model.Option{
		Key: "interrupted", Label: "Interrupted", Usual: "false",
		Offer: model.ForEveryone.During(awake, asleep), Misfit: model.Unless("isn't resting, so has no rest to interrupt", awake, asleep),
	}
	restLimits = model.Waiver("limits", "The limits on a long rest", model.OnRequest.During(awake, asleep, model.Other))
)

const noHaven = "it needs a settlement"

// barred says why a character can't begin a long rest, or go on with one (D20, D41, D46).
func (g *game) barred(t *model.Turn, s *sheet) string {
	switch {
	case s.HP == 0:
		return "it can't be begun at 0 HP"
	case g.Rests.Havens && !t.Place.Settlement:
		return noHaven
	case s.Rest.Long == 0 && t.Party.Now < s.Rest.Next:
		return "the last one ended too lately"
	}
	return ""
}

// rests applies a watch to everyone's rests. An interruption adds its hour to the clock, once for all (D41).
func (g *game) rests(t *model.Turn) {
	length, later := t.Watches.Length(), false
	for i := range t.Actors {
		a := &t.Actors[i]
		s := of(a.Character)
		if !a.Is.Rests && s.Rest.Slept+s.Rest.Long == 0 && !g.Rests.inDays() || a.Dead {
			continue
		}
		broken, gained := a.Is.Rests && (s.Rest.Hurt || a.On(interrupted)), length
		s.Rest.Hurt, s.Rest.Roused = false, broken && !s.Rest.Hurt
		switch {
		case broken && a.Is.Sleeps:
			// The hour mustn't carry the clock past a whole watch. Where it would, the rest is that much short instead.
			if tell(t, disturbed, a.Character, "an hour"); t.Party.Now%length+model.Hour < length {
				later = true
			} else {
				gained -= model.Hour
			}
		case broken:
			tell(t, disturbed, a.Character, "their short rest")
		case !a.Is.Rests:
			gained = t.Span
		}
		g.rest(t, a, gained, broken)
	}
	if later {
		t.Span += model.Hour
	}
}

// rest counts an actor's watch towards a long rest, and otherwise gives what a short one does.
func (g *game) rest(t *model.Turn, a *model.Actor, gained model.Time, broken bool) {
	ch, s := a.Character, of(a.Character)
	slept := s.Rest.Slept
	if s.Rest.Slept = 0; a.Is.Sleeps {
		s.Rest.Slept = slept + gained
	}
	passes := func(length model.Time) bool {
		need := g.Rests.takes(s, length)
		return slept < need && need <= s.Rest.Slept
	}
	why := g.countLong(t, a, gained)
	if s.Rest.Long >= g.Rests.takes(s, g.Rests.long()) {
		g.finishLong(t, ch)
		return
	}
	if why != "" && why != noHaven && slept == 0 && a.Is.Sleeps && !g.Rests.inDays() {
		tell(t, onlySlept, ch, why)
	}
	switch {
	case !a.Is.Rests, s.HP == 0, broken && !a.Is.Sleeps, g.Rests.short() > t.Watches.Length() && !passes(g.Rests.short()):
		if n, _ := a.Amount(hitDice); n > 0 {
			t.Refuse("%s finishes no short rest in this watch, so can spend no Hit Dice", ch.Name)
		}
	case g.Rests.short() > t.Watches.Length(), passes(night) && (s.Rest.Long == 0 || g.Rests.inDays()):
		g.restBriefly(t, a, g.thrifty(s))
	case broken, !a.Is.Sleeps, a.Text(hitDice) != "":
		g.restBriefly(t, a, 0)
	default: // the night may yet be cut short, and would then have been a short rest
		t.Rested(ch, shortRest)
	}
}

// countLong adds a watch to an actor's long rest, or breaks that off. It says why a watch of rest didn't count.
func (g *game) countLong(t *model.Turn, a *model.Actor, gained model.Time) (why string) {
	s := of(a.Character)
	restful := a.Is.Sleeps || g.Rests.inDays() && !a.Is.Moves && !a.Is.Gathers
	if why = g.barred(t, s); s.HP > 0 && a.Text(restLimits) == model.Waived {
		why = ""
	}
	switch {
	case !restful || why != "":
		g.breakOff(t, a.Character)
	case a.Is.Sleeps || t.Spec.Routine[t.Watches.Index(t.Party.Now)] != asleep: // a night that is sat up doesn't count
		s.Rest.Long += gained
	}
	return why
}

func (g *game) breakOff(t *model.Turn, ch *model.Character) {
	s := of(ch)
	if g.inEarnest(s) && !t.Quiet() && g.Ailing(ch) {
		tell(t, brokeOff, ch, s.Rest.Long.Span())
	}
	s.Rest.Long = 0
}

// inEarnest reports whether a long rest is under way. Where that takes days, an evening in camp is not yet one.
func (g *game) inEarnest(s *sheet) bool {
	return s.Rest.Long >= model.Day || s.Rest.Long > 0 && !g.Rests.inDays()
}

// finishLong is rule D20.
func (g *game) finishLong(t *model.Turn, ch *model.Character) {
	s := of(ch)
	ended := t.Watches.End(t.Party.Now) - (s.Rest.Long - g.Rests.takes(s, g.Rests.long())) // the watch may have been longer than it needed
	s.Rest.Long, s.Rest.Next, s.March.Galloped = 0, ended+model.Time(g.Rests.GapHours)*model.Hour, false
	switch {
	case t.Quiet():
	case (g.Rests.inDays() || g.Rests.Havens) && g.Ailing(ch): // where one is hard to come by, it is news
		tell(t, recovered, ch, "")
	default:
		tell(t, restedLong, ch, "")
	}
	t.Set(ch, "D20", drainGauge, &s.Drained, 0, longRest)
	t.Set(ch, "D20", hpGauge, &s.HP, s.MaxHP, longRest)
	t.Set(ch, "D20", tempGauge, &s.TempHP, 0, longRest)
	t.Change(ch, "D20", diceGauge, s.diceLeft(), len(s.HitDice), longRest)
	if s.Spent = 0; s.Strength.Lowered() {
		t.Change(ch, "D20", strengthGauge, s.Strength.Now(), s.Strength.Original, longRest)
		s.Strength.Marks = nil
	}
	ease(t, ch, "D20", longRest)
	t.Rested(ch, shortRest)
	t.Rested(ch, longRest)
}
