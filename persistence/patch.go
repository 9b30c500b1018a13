package persistence

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/calendar"
)

// restore is patch, held to the model's invariants.
func restore(base *model.Campaign, records []record, loadRules RuleLoader) (*model.Campaign, error) {
	c, err := patch(base, records, loadRules)
	if err != nil {
		return nil, err
	}
	return c, c.Check()
}

// patch returns the campaign with these records in place of its own. Opening
// patches an empty campaign; undo patches only what the action changed.
func patch(base *model.Campaign, records []record, loadRules RuleLoader) (*model.Campaign, error) {
	c := *base
	p := patcher{Campaign: &c, loadRules: loadRules, parties: map[model.ID]savedParty{}, characters: map[model.ID]*model.Character{}}
	for _, party := range base.Parties {
		p.order = append(p.order, party.ID)
	}
	byKind := map[string][]record{}
	for _, r := range records {
		if !slices.ContainsFunc(sections, func(s section) bool { return s.kind == r.kind }) {
			return nil, fmt.Errorf("it has a record of the kind %.40q, and %w", r.kind, model.ErrUnknown)
		}
		byKind[r.kind] = append(byKind[r.kind], r)
	}
	// The rules come first, since they decode the characters' sheets.
	err := each(byKind[rulesKind], p.setRules)
	if err == nil && c.Rules == nil {
		err = errors.New("it has no rules")
	}
	if err != nil {
		return nil, err
	}
	err = errors.Join(
		each(byKind[calendarKind], p.setCalendar), each(byKind[campaignKind], p.setCampaign),
		each(byKind[characterKind], p.setCharacter), each(byKind[partyKind], p.setParty),
		patchList(&c.Places, byKind[placeKind], func(v model.Place) string { return v.ID.String() }, savedPlace.live, model.ComparePlaces),
		patchList(&c.Events, byKind[eventKind], func(v model.Event) string { return v.ID.String() }, savedEvent.live, model.CompareEvents),
		p.setRecords(byKind[keptKind]),
		patchList(&c.Buried, byKind[buriedKind], model.ID.String, func(v savedBurial) model.ID { return v.ID }, model.CompareIDs),
		patchList(&c.Sessions, byKind[sessionKind], func(v model.Session) string { return strconv.Itoa(v.Number) },
			func(v savedSession) model.Session { return model.Session(v) }, func(a, b model.Session) int { return cmp.Compare(a.Number, b.Number) }),
	)
	if err == nil && c.Calendar == nil {
		err = errors.New("it has no calendar")
	}
	if err != nil {
		return nil, err
	}
	return &c, p.assemble(base)
}

type patcher struct {
	*model.Campaign
	loadRules  RuleLoader
	order      []model.ID
	parties    map[model.ID]savedParty
	characters map[model.ID]*model.Character
}

// each decodes the records that exist, and hands them to use.
func each[S any](records []record, use func(S) error) error {
	for _, r := range records {
		if r.data == nil {
			continue
		}
		var saved S
		err := model.DecodeSaved(r.data, &saved)
		if err == nil {
			err = use(saved)
		}
		if err != nil {
			return fmt.Errorf("the record %s %s can't be read: %w", r.kind, r.id, err)
		}
	}
	return nil
}

func patchList[T, S any](list *[]T, records []record, id func(T) string, live func(S) T, compare func(a, b T) int) error {
	if len(records) == 0 {
		return nil
	}
	replaced := map[string]bool{}
	for _, r := range records {
		replaced[r.id] = true
	}
	*list = slices.DeleteFunc(slices.Clone(*list), func(v T) bool { return replaced[id(v)] })
	err := each(records, func(saved S) error {
		*list = append(*list, live(saved))
		return nil
	})
	slices.SortFunc(*list, compare)
	return err
}

func (p *patcher) setRules(v savedRules) (err error) {
	if p.Rules, err = p.loadRules(v.Game, v.TOML); err != nil {
		return err
	}
	for _, need := range v.Needs {
		if !slices.ContainsFunc(p.Spec().Parts(), func(have model.Part) bool { return have.Name == need.Name && have.Version >= need.Version }) {
			return fmt.Errorf("it uses version %d of %.40q, and %w", need.Version, need.Name, model.ErrUnknown)
		}
	}
	return nil
}

// setRecords has each procedure read its own.
func (p *patcher) setRecords(records []record) error {
	if len(records) == 0 {
		return nil
	}
	replaced := map[string]bool{}
	for _, r := range records {
		replaced[r.id] = true
	}
	p.Records = slices.DeleteFunc(slices.Clone(p.Records), func(r model.Record) bool { return replaced[r.Key()] })
	defer func() {
		slices.SortFunc(p.Records, func(a, b model.Record) int { return cmp.Compare(a.Key(), b.Key()) })
	}()
	return each(records, func(v savedRecord) error {
		owner, _, _ := strings.Cut(v.Key, "/")
		keeper, keeps := p.Spec().Procedure(owner).(model.Keeper)
		if !keeps {
			return fmt.Errorf("it uses %.40q, and %w", owner, model.ErrUnknown)
		}
		r, err := keeper.DecodeRecord(v.Key, v.Data)
		if err == nil && r.Key() != v.Key {
			err = errors.New("its key doesn't fit what it holds")
		}
		if err == nil {
			p.Records = append(p.Records, r)
		}
		return err
	})
}

func (p *patcher) setCalendar(v calendar.Definition) (err error) {
	p.Calendar, err = calendar.New(v)
	return err
}

func (p *patcher) setCampaign(v savedCampaign) error {
	p.Name, p.Seed, p.FirstDay, p.Serials, p.order = v.Name, v.Seed, v.FirstDay, model.Serials(v.Serials), v.Parties
	p.Redatings = convert(v.Redatings, func(r savedRedating) model.Redating { return model.Redating(r) })
	return nil
}

func (p *patcher) setCharacter(v savedCharacter) (err error) {
	p.characters[v.ID], err = v.live(p.Rules)
	return err
}

func (p *patcher) setParty(v savedParty) error {
	p.parties[v.ID] = v
	return nil
}

// assemble rebuilds each party whose own record, or any member's, was patched, and
// all of them under new rules, since their records count from the watches.
func (p *patcher) assemble(base *model.Campaign) error {
	p.Parties = nil
	for _, id := range p.order {
		saved, patched := p.parties[id]
		if !patched {
			i := slices.IndexFunc(base.Parties, func(party *model.Party) bool { return party.ID == id })
			if i < 0 {
				return errors.New("a party is missing")
			}
			old := base.Parties[i]
			if p.Rules == base.Rules && !slices.ContainsFunc(old.Members, func(ch *model.Character) bool { return p.characters[ch.ID] != nil }) {
				p.Parties = append(p.Parties, old)
				continue
			}
			saved = saveParty(old, base.Watches())
		}
		party, err := saved.live(p.Spec())
		if err != nil {
			return fmt.Errorf("the party %s can't be read: %w", saved.Name, err)
		}
		for _, member := range saved.Members {
			ch := p.characters[member]
			if ch == nil {
				ch = base.Character(member)
			}
			if ch == nil {
				return fmt.Errorf("a member of %s is missing", party.Name)
			}
			party.Members = append(party.Members, ch)
		}
		p.Parties = append(p.Parties, party)
	}
	return nil
}
