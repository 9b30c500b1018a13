package story

import "bivouac/model"

// coin words a change to a purse. Of a move's two facts, the giving tells it.
func coin(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	gain := f.N > 0
	switch f.Why {
	case model.Moved:
		if gain {
			return "{purse} {gets|got} {money} from {whose purse}.", model.Routine
		}
		return "{purse} {hands|handed} {money} to {whose purse}.", model.Plain
	case model.ShareOut:
		if gain {
			return "{purse} {gets|got} a share of {money}.", model.Plain
		}
		return "{purse} {pays|paid} {who} a share of {money}.", model.Routine
	case model.Sales:
		return "{purse} {gets|got} {money} from the sale.", model.Plain
	case model.Brought:
		return "{who} {brings|brought} {money}.", model.Routine
	case model.Departed:
		return "{who} {takes|took} {money} away.", model.Routine
	case model.Given, model.Regrouping, model.Reversed:
		tone := model.Plain
		if f.Why == model.Regrouping {
			tone = model.Routine
		}
		if gain {
			return "{purse} {gains|gained} {money}.", tone
		}
		return "{purse} {loses|lost} {money}.", tone
	}
	what := "{text}"
	if f.Text == "" {
		what = "{why}"
	}
	if f.Who != f.Other && !f.Who.IsParty() {
		what += ", for {who}"
	}
	if f.Text == "" {
		return "{purse} {pays|paid} {money} for " + what + ".", model.Routine
	}
	return "{purse} {pays|paid} {money} for " + what + ".", model.Plain
}

// goods words a change to a pack.
func goods(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	from := ""
	if f.Other != f.Who {
		from = ", from {whose pack}"
	}
	switch gain := f.N > 0; f.Why {
	case model.Eaten:
		return "{who} {eats|ate} {goods}" + from + ".", model.Routine
	case model.Drunk:
		return "{who} {drinks|drank} {goods}" + from + ".", model.Routine
	case model.Used:
		return "{who} {uses|used} {goods}" + from + ".", model.Routine
	case model.Sold:
		return "{pack} {sells|sold} {goods}.", model.Plain
	case model.Spoiled:
		return "{pack} {loses|lost} {goods} to spoiling.", model.Plain
	case model.Brought:
		return "{who} {brings|brought} {goods}.", model.Routine
	case model.Departed:
		return "{who} {takes|took} {goods} away.", model.Routine
	case model.Moved:
		if gain {
			return "{pack} {gets|got} {goods} from {whose stock}.", model.Routine
		}
		return "{pack} {hands|handed} {goods} to {whose stock}.", model.Plain
	default:
		tone := model.Routine
		if f.Why == model.Given || f.Why == model.Reversed {
			tone = model.Plain
		}
		if gain {
			return "{pack} {gains|gained} {goods}.", tone
		}
		return "{pack} {loses|lost} {goods}.", tone
	}
}
