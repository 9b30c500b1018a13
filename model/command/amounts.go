package command

import (
	"bivouac/model"
	"bivouac/model/form"
)

// The ways in which an amount changes the pack that it is rolled for.
const (
	into  = 1
	outOf = -1
)

// rollCoins is the coins given outright, or what their dice give. Dice take no more than
// a purse has, since a refusal would only meet the same roll again.
func rollCoins(t *model.Turn, holder *model.Character, way model.Money, coins model.Money, dice model.CoinDice) model.Money {
	return coins + way*max(way*dice.Roll(t, holder), -t.Party.Pack(holder).Coins)
}

// rollCount is the same for an item.
func rollCount(t *model.Turn, holder *model.Character, way int, item form.Count) int {
	if item.Dice.IsZero() {
		return item.N
	}
	held := t.Party.Pack(holder).Held(t.Spec.WithVariants(model.KeyOf(item.Name))...)
	return way * max(way*t.RollDice(holder, "roll for "+item.Name, item.Dice), -held)
}
