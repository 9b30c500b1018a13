package summary

import (
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/persistence"
)

// move is characters going together from one party to another. The journal has
// two entries for each of them, and the story one sentence for all.
type move struct {
	first            int64 // its first entry
	session          int
	at               model.Time
	from, to         model.ID
	fromName, toName string
	who              []model.Ref
	founding         bool // the party that they go to had nobody before
	back             bool // it is the one that each of them last left
}

// moves are the public moves of a whole campaign.
type moves struct {
	byEntry map[int64]*move
	origins map[model.ID]*move // what each party split off from
	names   map[model.ID]string
}

func (s *source) readMoves() (moves, error) {
	all := moves{map[int64]*move{}, map[model.ID]*move{}, map[model.ID]string{}}
	peopled, lastLeft := map[model.ID]bool{}, map[model.ID]model.ID{}
	var parted persistence.Entry
	m := &move{}
	q := persistence.Query{Kinds: []model.FactKind{model.Joined, model.Parted, model.Regrouped}}
	err := s.Walk(q, func(e persistence.Entry) error {
		f := &e.Fact
		switch {
		case f.Kind == model.Parted:
			parted = e
		case f.Kind == model.Regrouped && parted.ID == e.ID-1:
			if m.from != parted.Party || m.to != f.Party || m.at != f.At || m.session != e.Session {
				m = &move{
					first: parted.ID, session: e.Session, at: f.At, from: parted.Party, to: f.Party,
					fromName: f.What, toName: parted.What, founding: !peopled[f.Party], back: true,
				}
			}
			if m.founding {
				all.origins[m.to] = m
			}
			m.who, m.back = append(m.who, f.Who), m.back && lastLeft[f.Who.ID] == m.to
			all.byEntry[parted.ID], all.byEntry[e.ID], lastLeft[f.Who.ID] = m, m, m.from
			all.names[m.from], all.names[m.to] = m.fromName, m.toName
		}
		peopled[f.Party] = true
		return nil
	})
	for _, p := range s.Campaign.Parties {
		all.names[p.ID] = p.Name
	}
	return all, err
}

func (m *move) takes(ch *model.Character) bool {
	return ch != nil && slices.ContainsFunc(m.who, func(who model.Ref) bool { return who.ID == ch.ID })
}

// sentence tells the move as it looked from one of its two parties.
func (m *move) sentence(side model.ID, reader *model.Character) sentence {
	var names []string
	for _, who := range m.who {
		names = append(names, who.Name)
	}
	var predicate string
	switch along := m.takes(reader); {
	case m.founding:
		predicate = "split off as " + midSentence(m.toName)
	case along && m.back:
		predicate = "rejoined " + midSentence(m.toName)
	case along:
		predicate = "joined " + midSentence(m.toName)
	case side == m.from && m.back:
		predicate = "went back to " + midSentence(m.toName)
	case side == m.from:
		predicate = "left to join " + midSentence(m.toName)
	case m.back:
		predicate = "rejoined the party"
	default:
		predicate = "came over from " + midSentence(m.fromName)
	}
	return narration(form.And(names)+" "+predicate, names...)
}

// midSentence is a party's name within a sentence, where "the party" means the reader's own.
func midSentence(name string) string {
	if strings.EqualFold(name, wholeParty) {
		return "the main party"
	}
	if rest, article := strings.CutPrefix(name, "The "); article {
		return "the " + rest
	}
	return name
}
