package persistence

import (
	"errors"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// checkImported looks for what commands never do, but a text editor might.
func checkImported(c *model.Campaign, records int) error {
	changes, err := diff(&model.Campaign{}, c)
	if err != nil {
		return err
	}
	if len(changes) != records {
		return errors.New("a record is given twice, or belongs to no party")
	}
	characters, parties := 0, map[model.ID]bool{}
	for _, p := range c.Parties {
		characters, parties[p.ID] = characters+len(p.Members), true
		for _, ch := range p.Members {
			if tidy, err := form.ParseLine(ch.Name); err != nil || tidy != ch.Name {
				return fmt.Errorf("%.40q isn't a name of one tidy line, of up to %d characters", ch.Name, form.MaxLine)
			}
			if !slices.Contains(model.Kinds, ch.Kind) {
				return fmt.Errorf("%s is of the unknown kind %.40q", ch.Name, ch.Kind)
			}
		}
	}
	switch {
	case len(parties) != len(c.Parties):
		return errors.New("a party is listed twice")
	case characters > model.MaxCharacters || len(parties) > model.MaxParties || len(c.Events) > model.MaxEvents:
		return fmt.Errorf("a campaign holds %d characters, %d parties and %d events at most", model.MaxCharacters, model.MaxParties, model.MaxEvents)
	case c.Serials.Characters < characters || c.Serials.Parties < len(parties) || c.Serials.Events < len(c.Events) || c.Serials.Places < 1:
		return errors.New("its serials are lower than its counts of records, so ids would be given out twice")
	}
	for i, s := range c.Sessions {
		if s.Number != i+1 {
			return errors.New("its sessions aren't numbered from 1 without a gap")
		}
	}
	return nil
}

func checkEntry(e *Entry) error {
	if e.At < 0 || e.Tone < model.Plain || e.Tone > model.Bad {
		return errors.New("it has an impossible time or tone")
	}
	return nil
}
