package fifth

import (
	"fmt"
	"strconv"

	"bivouac/model"
	"bivouac/model/dice"
	"bivouac/model/form"
)

var hitDice = &model.Option{
	Key: "spend", Label: "Hit Dice to spend", Hint: "Asked", Number: model.Count(func(model.Scene) int { return dice.MaxCount }),
	Offer: model.OnRequest.During(awake, asleep), Misfit: model.Unless("isn't resting, so can spend no Hit Dice", awake, asleep),
}

// thrifty is how many Hit Dice a character can spend without, on average, healing past their maximum.
func (g *game) thrifty(s *sheet) (n int) {
	for room := 2 * (s.maxHP() - s.HP); n < s.diceLeft(); n++ {
		if room -= max(2, s.HitDice[s.Spent+n]+1+2*s.Con); room < 0 {
			break
		}
	}
	return n
}

// restBriefly gives an actor what a short rest does (D19). Unless their order says how many Hit Dice they spend, they are asked.
func (g *game) restBriefly(t *model.Turn, a *model.Actor, suggested int) {
	ch, s := a.Character, of(a.Character)
	n := suggested
	if ordered, given := a.Amount(hitDice); given {
		n = int(ordered)
	} else if t.Asking() && s.HP < s.maxHP() && s.diceLeft() > 0 {
		n = askDice(t, ch, suggested)
	}
	if n > s.diceLeft() {
		t.Refuse("%s has %d of their Hit Dice left, so can't spend %d", ch.Name, s.diceLeft(), n)
		return
	}
	healed := 0
	for _, sides := range s.HitDice[s.Spent : s.Spent+n] {
		healed += max(1, t.Roll(ch, model.Die{Rule: "D19", What: "Hit Die", Sides: sides})+s.Con)
	}
	if n > 0 {
		t.Change(ch, "D19", diceGauge, s.diceLeft(), s.diceLeft()-n, shortRest)
		regain(t, ch, "D19", healed, shortRest)
	}
	s.Spent, s.March.Galloped = s.Spent+n, false
	t.Rested(ch, shortRest)
}

// askDice can be answered again once the dice have fallen, since those that were rolled stay.
func askDice(t *model.Turn, ch *model.Character, suggested int) int {
	s := of(ch)
	choice := model.Choice{
		What: "Hit Dice of " + ch.Name, Title: fmt.Sprintf("%s has %d of %d HP.", ch.Name, s.HP, s.maxHP()),
		Prompt: fmt.Sprintf("How many Hit Dice (%s)?", dice.Expr{Count: 1, Sides: s.HitDice[s.Spent], Bonus: s.Con}), Suggested: []string{strconv.Itoa(suggested)},
	}
	for n := range s.diceLeft() + 1 {
		choice.Options = append(choice.Options, form.Choices(strconv.Itoa(n))...)
	}
	n, _ := strconv.Atoi(t.Choose(ch, choice)[0])
	return n
}
