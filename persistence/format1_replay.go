package persistence

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// holding is something that a character or a party has, by its name.
type holding struct {
	holder model.ID
	name   string
}

func conditionOf(who model.ID, name string) holding {
	return holding{who, "condition " + strings.ToLower(name)}
}

func stackOf(holder model.ID, name string) holding {
	return holding{holder, "item " + string(model.KeyOf(name))}
}

type oldWound struct {
	id       model.ID
	severity string
}

// replay follows a format 1 journal, and ties each entry to the things that it names.
type replay struct {
	oldEvents
	seed    uint64
	places  map[string]model.ID   // by name, in lower case
	at      map[model.ID]model.ID // each party's place
	holds   map[holding]model.ID
	counts  map[holding]int64
	wounds  map[model.ID][]oldWound
	secret  map[model.ID]bool
	buried  []model.ID
	checked map[model.ID]model.Time // when each character last had too little sleep
	handing Entry                   // the last loss of goods
	parted  *Entry                  // the last parting
	joining Entry                   // the last entry, if it was someone coming over
	founded bool                    // the party that is next joined was split off in secret
}

func newReplay(records []record) (*replay, error) {
	r := &replay{
		places: map[string]model.ID{}, at: map[model.ID]model.ID{}, holds: map[holding]model.ID{}, counts: map[holding]int64{},
		wounds: map[model.ID][]oldWound{}, secret: map[model.ID]bool{}, checked: map[model.ID]model.Time{},
	}
	var campaign savedCampaign
	var events []savedEvent
	for _, saved := range records {
		var err error
		switch saved.kind {
		case campaignKind:
			err = json.Unmarshal(saved.data, &campaign)
		case eventKind:
			events = append(events, savedEvent{})
			err = json.Unmarshal(saved.data, &events[len(events)-1])
		}
		if err != nil {
			return nil, fmt.Errorf("the record %s %s can't be read: %w", saved.kind, saved.id, err)
		}
	}
	r.seed, r.oldEvents = campaign.Seed, newOldEvents(campaign.FirstDay, events)
	origin := model.NthID(r.seed, "place", 1)
	r.places[strings.ToLower(model.FirstPlace)], r.at[model.NthID(r.seed, "party", 1)] = origin, origin
	return r, nil
}

func (r *replay) brought(e *Entry) model.ID { return model.NthID(r.seed, "entry", int(e.ID)) }

// place and held make up an id for whatever the journal doesn't account for.
func (r *replay) place(name string) model.ID {
	name = strings.ToLower(name)
	return cmp.Or(r.places[name], model.NthID(r.seed, "place named "+name, 0))
}

func (r *replay) held(h holding) model.ID {
	if id, known := r.holds[h]; known {
		return id
	}
	return model.NthID(r.seed, h.holder.String()+h.name, 0)
}

// end notes that a thing is gone.
func (r *replay) end(id model.ID) {
	if r.secret[id] && !slices.Contains(r.buried, id) {
		r.buried = append(r.buried, id)
	}
}

// hidden reports whether an entry is secret for its own sake, not for whom it is about.
func (r *replay) hidden(e *Entry) bool {
	return e.Secret && !r.secret[e.Who.ID] && !r.secret[e.Other.ID]
}

// causes are the conditions behind the entries of these rules.
var causes = map[string]string{"M14": "Sick", "F9": "Nightmares"}

func (r *replay) take(e *Entry) {
	if name, caused := causes[e.Rule]; caused || e.Kind == "withdrawal" || e.Why == "withdrawal" || e.Kind == model.Goods && e.Rule == "M15" {
		e.Source = r.holds[conditionOf(e.Who.ID, cmp.Or(name, "Addicted"))]
	}
	joining := r.joining
	if e.Kind != model.Relieved {
		r.joining = Entry{}
	}
	switch e.Kind {
	case model.WatchBegan, model.Gathered:
		if e.Kind == model.WatchBegan {
			r.at[e.Party] = cmp.Or(r.places[strings.ToLower(e.What)], r.at[e.Party])
		}
		e.Place = r.at[e.Party]
	case model.Arrived:
		r.arrive(e, joining)
	case model.Goods:
		r.goods(e)
	case model.Afflicted, model.Relieved:
		r.condition(e)
	case model.Joined, model.Left, model.Edited:
		r.roster(e)
	case model.Parted, model.Regrouped:
		r.regroup(e)
	case model.Arranged:
		r.arranged(e)
	case "sleepless":
		r.checked[e.Who.ID] = e.At
	case "wounded", "wound-eased", "wound-closed", "wound-unhealed":
		r.wound(e)
	}
}

func (r *replay) describe(e *Entry, id model.ID) {
	r.places[strings.ToLower(e.What)], r.at[e.Party], e.About = id, id, id
	if slices.Contains(strings.Split(e.Text, ", "), "settlement") {
		e.N = 1
	}
}

func (r *replay) arrive(e *Entry, joining Entry) {
	r.describe(e, cmp.Or(r.places[strings.ToLower(e.What)], r.brought(e)))
	if joining.Party == e.Party && r.at[joining.About] == e.About {
		e.Source = joining.About
	}
}

func (r *replay) goods(e *Entry) {
	key := model.KeyOf(e.What)
	if key == oldFresh || key == oldDubious {
		return
	}
	h := stackOf(cmp.Or(e.Other.ID, e.Party), e.What)
	handed := e.N > 0 && (e.Why == model.Moved || e.Why == model.Regrouping) && r.handing.ID == e.ID-1
	secret := r.hidden(e) && key != "ration" && key != "water" && (e.Why == model.Given || e.Why == model.Bought || e.Why == model.Moved)
	switch id, held := r.holds[h]; {
	case !held && handed && (!secret || r.secret[r.handing.About]):
		r.holds[h] = r.handing.About
	case !held:
		r.holds[h] = r.brought(e)
		r.secret[r.holds[h]] = secret && e.N > 0
	case e.N > 0 && !e.Secret && !handed: // more of it came openly
		r.secret[id] = false
	}
	if e.About = r.holds[h]; e.N < 0 {
		r.handing = *e
	}
	if r.counts[h] += e.N; r.counts[h] <= 0 {
		delete(r.holds, h)
		delete(r.counts, h)
		r.end(e.About)
	}
}

func (r *replay) condition(e *Entry) {
	h := conditionOf(e.Who.ID, e.What)
	e.About = cmp.Or(r.holds[h], r.brought(e))
	if e.Kind == model.Afflicted {
		r.holds[h], r.secret[e.About] = e.About, r.hidden(e)
		return
	}
	delete(r.holds, h)
	r.end(e.About)
}

func (r *replay) wound(e *Entry) {
	wounds := r.wounds[e.Who.ID]
	if e.Kind == "wounded" {
		e.About = r.brought(e)
		r.wounds[e.Who.ID], r.secret[e.About] = append(wounds, oldWound{e.About, e.What}), r.hidden(e)
		return
	}
	i := slices.IndexFunc(wounds, func(w oldWound) bool { return w.severity == e.What })
	if i < 0 {
		return
	}
	switch e.About = wounds[i].id; e.Kind {
	case "wound-eased":
		wounds[i].severity = e.Text
	case "wound-closed":
		r.wounds[e.Who.ID] = slices.Delete(wounds, i, i+1)
		r.end(e.About)
	}
}

func (r *replay) roster(e *Entry) {
	switch {
	case e.Kind == model.Edited && e.What == form.SecretLabel:
		r.secret[e.Who.ID] = e.Text == "true"
	case e.Kind == model.Joined:
		r.secret[e.Who.ID] = e.Secret
	case e.Kind == model.Left:
		r.secret[e.Who.ID] = e.Secret
		r.end(e.Who.ID)
		for h, id := range r.holds {
			if h.holder == e.Who.ID {
				r.end(id)
			}
		}
	}
}

func (r *replay) regroup(e *Entry) {
	if e.Kind == model.Parted {
		r.parted = e
		return
	}
	if r.parted == nil {
		return
	}
	from := r.parted.Party
	r.parted.About = e.Party
	if _, placed := r.at[e.Party]; !placed {
		r.at[e.Party], r.secret[e.Party] = r.at[from], r.founded
	} else if !e.Secret { // the players have been told of it
		r.secret[e.Party] = false
	}
	e.About = from
	r.joining = *e
}

var (
	eventSet     = regexp.MustCompile(`^Event (\d+), (.*), is set for `)
	eventRemoved = regexp.MustCompile(`^The event (.*) is off the calendar$`)
	placeChanged = regexp.MustCompile(`^(.*) is now: (.*)$`)
	partyFounded = regexp.MustCompile(` (sets out on its own|is a new party, with nobody in it yet)$`)
)

// arranged reads the set-up's lines, which format 1 kept only as text.
func (r *replay) arranged(e *Entry) {
	if part := eventSet.FindStringSubmatch(e.Text); part != nil {
		number, _ := strconv.Atoi(part[1])
		e.Source = model.NthID(r.seed, "event", number)
		r.set(e.Source, part[2], e)
	} else if part := eventRemoved.FindStringSubmatch(e.Text); part != nil {
		e.Source = r.remove(part[1], e)
		r.secret[e.Source] = e.Secret && e.Source != model.ID{}
		r.end(e.Source)
	} else if part := placeChanged.FindStringSubmatch(e.Text); part != nil {
		e.Kind, e.What, e.Text = model.Described, part[1], part[2]
		id := cmp.Or(r.places[strings.ToLower(e.What)], r.at[e.Party], r.brought(e))
		maps.DeleteFunc(r.places, func(_ string, other model.ID) bool { return other == id })
		r.describe(e, id)
	} else if partyFounded.MatchString(e.Text) {
		r.founded = e.Secret && strings.HasSuffix(e.Text, "own")
	} else if strings.Contains(e.Text, " is now part of ") && r.parted != nil && r.parted.About == e.Party {
		r.secret[e.Party] = r.secret[e.Party] && r.secret[r.parted.Party]
		r.end(r.parted.Party)
	}
}
