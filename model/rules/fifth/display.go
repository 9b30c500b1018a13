package fifth

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

func (g *game) Describe(scene model.Scene) (d model.Display) {
	ch, s := scene.Who, of(scene.Who)
	hp := model.Stat{Key: "hp", Label: hpGauge.Name, Kind: model.Meter, Now: s.HP, Max: s.maxHP(), Usual: s.MaxHP, Public: true}
	hitDice := model.Stat{
		Key: "hit_dice_left", Label: diceGauge.Name, Kind: model.Score, Now: s.diceLeft(), Max: len(s.HitDice), Public: true,
		About: fmt.Sprintf("Of %s. On a short rest each heals its roll %+d, and at least 1.", s.HitDice, s.Con),
	}
	strength := model.Stat{Key: "strength_now", Label: strengthGauge.Name, Kind: model.Score, Now: s.Strength.Now(), Max: s.Strength.Original, Marks: s.Strength.Marks, Minor: true, Public: true}
	if s.HP < s.MaxHP {
		hp.Cure = "Hit Dice on a short rest, or " + g.longRests(1)
	}
	if s.Spent > 0 {
		hitDice.Cure = g.longRests(1)
	}
	if s.Strength.Lowered() {
		strength.Cure = g.longRests(1)
	}
	exhaustion := g.exhaustionStat(s)
	if g.Ailing(ch) {
		d.Recovery = cmp.Or(exhaustion.Cure, g.longRests(1))
	}
	load, most := pounds(g.weight(&ch.Pack)), pounds(g.capacity(ch))
	d.Stats = []model.Stat{
		hp, hitDice, exhaustion,
		{Label: "Load", Kind: model.Tally, Now: int(load / form.Whole), About: fmt.Sprintf("In pounds, coins included. They can carry %s, and drag twice that.", most)},
		{Key: "temp_hp", Label: tempGauge.Name, Kind: model.Tally, Now: s.TempHP, Minor: true, About: "Damage takes these first. A long rest ends them."},
		{Key: "drained", Label: drainGauge.Name, Kind: model.Tally, Now: s.Drained, Minor: true, About: "A long rest restores it. A maximum of 0 is death."},
		strength,
		{Label: "Speed", Kind: model.Score, Now: g.speed(s), Max: s.Speed, Minor: true, About: "At half or less, the whole party goes at a slow pace."},
	}
	d.Notes = []string{
		fmt.Sprintf("Constitution save %+d", s.conSave()), fmt.Sprintf("Survival %+d", s.Survival),
		fmt.Sprintf("Carries %s of %s lb", load, most), g.Currency.Format(g.keep(ch)) + " a day in town",
	}
	if s.Size != usualSize {
		d.Asides = append(d.Asides, s.Size)
	}
	if s.Trance {
		d.Asides = append(d.Asides, "trance")
	}
	if ch.Active() {
		d.Tags = slices.Concat(downTags(scene), g.tags(scene))
	}
	for _, c := range ch.Conditions {
		d.Tags = append(d.Tags, c.Tag(scene))
	}
	return d
}

// longRests words so many of them, with what the house rules ask of one.
func (g *game) longRests(n int) string {
	text := "a " + longRest
	if n > 1 {
		text = form.Plural(n, longRest)
	}
	if g.Rests.inDays() {
		text += " of " + g.Rests.long().Span()
	}
	if g.Rests.Havens {
		text += " in a settlement"
	}
	return text
}

func (g *game) exhaustionStat(s *sheet) model.Stat {
	n := len(s.Levels)
	stat := model.Stat{Key: "exhaustion", Label: exhaustionGauge.Name, Kind: model.Ladder, Now: n, Max: g.Exhaustion.Death, Step: "none", Public: true}
	if n == 0 {
		return stat
	}
	stat.Step, stat.Cure = "level "+strconv.Itoa(n), g.longRests(n)
	stat.About = fmt.Sprintf("It takes %d from every d20 test, and leaves a Speed of %d ft. Level %d is death.", g.hindrance(s), g.speed(s), g.Exhaustion.Death)
	for _, l := range s.Levels {
		stat.Marks = append(stat.Marks, model.Mark{By: 1, Why: l.Why, At: l.At})
	}
	if needs := s.waitingFor(); needs != "" {
		stat.Cure = "a full day's " + needs + ", and " + stat.Cure
	}
	return stat
}

func downTags(scene model.Scene) []model.Tag {
	switch s := of(scene.Who); {
	case s.dying():
		return []model.Tag{{
			Name: "Dying", Detail: fmt.Sprintf("%d passed, %d failed", s.Down.Passes, s.Down.Fails), Tone: model.Bad,
			About:  "Three death saves passed make them stable, and three failed are death. Time waits until it is settled.",
			Offers: []model.Offer{{Label: "Death save", Do: "death-save"}, {Label: "Stabilise", Do: "stabilise"}, {Label: "Heal", Do: "heal"}},
		}}
	case s.HP == 0:
		return []model.Tag{{Name: "Unconscious", Detail: "stable", Tone: model.Bad, About: "They regain 1 HP at " + s.Down.Wakes.Clock() + ". Until then they are carried."}}
	}
	return nil
}

// tags are what follows from the sheet and the day so far.
func (g *game) tags(scene model.Scene) (tags []model.Tag) {
	ch, s := scene.Who, of(scene.Who)
	if s.TempHP > 0 {
		tags = append(tags, model.Tag{Name: tempGauge.Name, Detail: strconv.Itoa(s.TempHP), Tone: model.Good, About: "Damage takes these first. A long rest ends them."})
	}
	if s.Fast > 0 {
		tags = append(tags, model.Tag{
			Name: "Unfed", Detail: (form.Figure(s.Fast) * form.Whole / 2).String() + " " + words.Noun((s.Fast+1)/2, "day"), Tone: model.Bad,
			About: fmt.Sprintf("Each day without food past the first %d brings a level of Exhaustion.", g.Meals.FastDays),
		})
	}
	if set := scene.Actor(model.Order{}).Text(rations); set != "" && ch.Kind != model.Unliving {
		tags = append(tags, model.Tag{
			Name: "Rations", Detail: set, Reminder: true, About: "A standing order. Exhaustion from hunger or thirst stays until a full day's share.",
		})
	}
	if g.Rests.inDays() && g.inEarnest(s) && g.Ailing(ch) {
		tags = append(tags, model.Tag{
			Name: "Long rest", Detail: max(0, g.Rests.long()-s.Rest.Long).Span() + " left", Tone: model.Good, About: "Travel, foraging or a dungeon turn breaks it off.",
		})
	}
	if g.overloaded(ch) {
		tags = append(tags, model.Tag{
			Name: "Overloaded", Tone: model.Bad, Reminder: true, Offers: []model.Offer{{Label: "Hand something over", Do: "move"}},
			About: fmt.Sprintf("They can carry %s lb. Up to twice that can be dragged, at a Speed of 5 ft.", pounds(g.capacity(ch))),
		})
	}
	return tags
}

func (g *game) Report(ch *model.Character) ([]byte, error) {
	s := of(ch)
	return json.Marshal(struct {
		HP          int         `json:"hp"`
		MaxHP       int         `json:"max_hp"`
		TempHP      int         `json:"temp_hp"`
		HitDiceLeft int         `json:"hit_dice_left"`
		Exhaustion  int         `json:"exhaustion"`
		Strength    int         `json:"strength"`
		Speed       int         `json:"speed"`
		Dying       bool        `json:"dying"`
		Load        form.Figure `json:"load"`
		Capacity    form.Figure `json:"capacity"`
	}{s.HP, s.maxHP(), s.TempHP, s.diceLeft(), len(s.Levels), s.Strength.Now(), g.speed(s), s.dying() && !ch.Dead, g.weight(&ch.Pack), g.capacity(ch)})
}
