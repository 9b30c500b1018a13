package audience

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"bivouac/app/story"
	"bivouac/model"
	"bivouac/persistence"
)

// Admit copies what the players may know of an entry, without its sentence, or reports that they may know nothing.
func (v *View) Admit(e *model.Entry) (public model.Entry, ok bool) {
	f := &e.Fact
	if f.Kind == setOut {
		headed := model.Fact{Kind: model.Headed, Party: f.Party, At: f.At, What: v.headings[e.ID].Name}
		return model.Entry{ID: e.ID, Session: e.Session, Fact: headed}, !v.secrets.Cover(f)
	}
	phrase := v.teller.Phrase(f.Kind)
	if phrase.Public == 0 || v.secrets.Cover(f) {
		return public, false
	}
	public = model.Entry{ID: e.ID, Session: e.Session, Fact: phrase.Public.Copy(f)}
	public.Who.Name, public.Other.Name = cmp.Or(v.names[f.Who.ID], f.Who.Name), cmp.Or(v.names[f.Other.ID], f.Other.Name)
	if phrase.Screen != nil {
		phrase.Screen(&public.Fact, v.Whereabouts(f.Party, e.ID))
	}
	if f.Kind == model.Noted {
		public.Other = model.Ref{} // it was for one player, and has been revealed to all
	}
	if f.Kind == model.Arrived || f.Kind == model.Entered {
		place, news := v.arrivals[e.ID]
		public.About, public.What = place.ID, place.Name
		return public, news
	}
	return public, true
}

// Tell gives an admitted entry the sentence that the players read.
func (v *View) Tell(e model.Entry) model.Entry {
	line := v.teller.Tell(&e.Fact, story.Past)
	e.Sentence, e.Tone = line.Text, line.Tone
	return e
}

var errEnough = errors.New("enough has been read")

// Walk visits the admitted entries that a query picks. The query is held against
// what the players may read, so that a search can't find an entry by its hidden words.
func (v *View) Walk(q persistence.Query, visit func(model.Entry) error) error {
	asked, search, found := q, strings.Fields(persistence.Fold(q.Search)), 0
	if q.Rulings {
		return nil
	}
	q.Public, q.Limit, q.Place = true, 0, model.ID{}
	err := v.journal.Walk(q, func(e model.Entry) error {
		e, ok := v.Admit(&e)
		if !ok || asked.Place != (model.ID{}) && e.Place != asked.Place || q.What != "" && e.What != q.What {
			return nil
		}
		if len(search) > 0 {
			sentence := persistence.Fold(v.Tell(e).Sentence)
			if slices.ContainsFunc(search, func(word string) bool { return !strings.Contains(sentence, word) }) {
				return nil
			}
		}
		err := visit(e)
		if found++; err == nil && found == asked.Limit {
			return errEnough
		}
		return err
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// Sums totals the admitted entries that a query picks.
func (v *View) Sums(q persistence.Query) ([]persistence.Sum, error) {
	sums, err := v.journal.Sums(q)
	return slices.DeleteFunc(sums, func(s persistence.Sum) bool {
		return v.teller.Phrase(s.Like.Kind).Public&model.ShowN == 0 || v.secrets.Cover(&s.Like)
	}), err
}
