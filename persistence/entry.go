package persistence

import (
	"database/sql"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"bivouac/model"
)

// Entry is a row of the journal.
type Entry = model.Entry

// savedEntry is an entry as the journal's columns, and as an amendment's image.
type savedEntry struct {
	ID        int64          `json:"id"`
	Session   int            `json:"session,omitempty"`
	Party     model.ID       `json:"party"`
	At        model.Time     `json:"at"`
	Kind      model.FactKind `json:"kind"`
	Rule      string         `json:"rule,omitempty"`
	Who       model.ID       `json:"who,omitzero"`
	WhoName   string         `json:"who_name,omitempty"`
	Other     model.ID       `json:"other,omitzero"`
	OtherName string         `json:"other_name,omitempty"`
	About     model.ID       `json:"about,omitzero"`
	Source    model.ID       `json:"source,omitzero"`
	Place     model.ID       `json:"place,omitzero"`
	What      string         `json:"what,omitempty"`
	Why       string         `json:"why,omitempty"`
	Text      string         `json:"text,omitempty"`
	N         int64          `json:"n,omitempty"`
	Was       int64          `json:"was,omitempty"`
	Now       int64          `json:"now,omitempty"`
	Find      int            `json:"find,omitempty"`
	Roll      savedRoll      `json:"roll,omitzero"`
	Reason    string         `json:"reason,omitempty"`
	Secret    bool           `json:"secret,omitempty"`
	Ruling    bool           `json:"ruling,omitempty"`
	Tone      model.Tone     `json:"tone,omitempty"`
	Sentence  string         `json:"sentence"`
}

type savedRoll struct {
	Sides   int           `json:"sides"`
	Face    int           `json:"face,omitempty"`
	Count   int           `json:"count,omitempty"`
	Target  int           `json:"target,omitempty"`
	Under   bool          `json:"under,omitempty"`
	Verdict model.Verdict `json:"verdict,omitempty"`
	Rolls   int           `json:"rolls,omitempty"`
}

func saveEntry(e *Entry) savedEntry {
	return savedEntry{
		ID: e.ID, Session: e.Session, Party: e.Party, At: e.At, Kind: e.Kind, Rule: e.Rule, Who: e.Who.ID, WhoName: e.Who.Name,
		Other: e.Other.ID, OtherName: e.Other.Name, About: e.About, Source: e.Source, Place: e.Place,
		What: e.What, Why: e.Why, Text: e.Text, N: e.N, Was: e.Was, Now: e.Now,
		Find: e.Find, Roll: savedRoll(e.Roll), Reason: e.Reason, Secret: e.Secret, Ruling: e.Ruling, Tone: e.Tone, Sentence: e.Sentence,
	}
}

func (v *savedEntry) live() Entry {
	return Entry{ID: v.ID, Session: v.Session, Tone: v.Tone, Sentence: v.Sentence, Fact: model.Fact{
		Party: v.Party, At: v.At, Kind: v.Kind, Rule: v.Rule, Who: model.Ref{ID: v.Who, Name: v.WhoName},
		Other: model.Ref{ID: v.Other, Name: v.OtherName}, About: v.About, Source: v.Source, Place: v.Place,
		What: v.What, Why: v.Why, Text: v.Text, N: v.N, Was: v.Was, Now: v.Now,
		Find: v.Find, Roll: model.Roll(v.Roll), Reason: v.Reason, Secret: v.Secret, Ruling: v.Ruling,
	}}
}

const entryColumns = `id, session, party, at, kind, rule, who, who_name, other, other_name, what, why, text,
	n, was, now, find, roll, reason, secret, ruling, tone, sentence, about, source, place`

// blob is an id as a column; nobody is an empty one.
func blob(id model.ID) []byte {
	if id == (model.ID{}) {
		return []byte{}
	}
	return id[:]
}

func (f *File) insert(e *Entry) (err error) {
	var roll []byte
	if e.Roll.Sides > 0 {
		if roll, err = json.Marshal(savedRoll(e.Roll)); err != nil {
			return err
		}
	}
	return f.exec("INSERT OR REPLACE INTO journal ("+entryColumns+", search) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
		e.ID, e.Session, blob(e.Party), int64(e.At), string(e.Kind), e.Rule, blob(e.Who.ID), e.Who.Name, blob(e.Other.ID), e.Other.Name,
		e.What, e.Why, e.Text, e.N, e.Was, e.Now, e.Find, string(roll), e.Reason, e.Secret, e.Ruling, int(e.Tone), e.Sentence,
		blob(e.About), blob(e.Source), blob(e.Place), Fold(e.Sentence))
}

func scanEntry(rows *sql.Rows) (Entry, error) {
	var v savedEntry
	var party, who, other, about, source, place, roll sql.RawBytes
	err := rows.Scan(&v.ID, &v.Session, &party, &v.At, &v.Kind, &v.Rule, &who, &v.WhoName, &other, &v.OtherName, &v.What, &v.Why,
		&v.Text, &v.N, &v.Was, &v.Now, &v.Find, &roll, &v.Reason, &v.Secret, &v.Ruling, &v.Tone, &v.Sentence, &about, &source, &place)
	if err == nil && len(roll) > 0 {
		err = json.Unmarshal(roll, &v.Roll)
	}
	copy(v.Party[:], party)
	copy(v.Who[:], who)
	copy(v.Other[:], other)
	copy(v.About[:], about)
	copy(v.Source[:], source)
	copy(v.Place[:], place)
	return v.live(), err
}

func amendmentChange(a model.Amendment) (change, error) {
	c := change{Kind: entryKind, ID: strconv.FormatInt(a.Before.ID, 10)}
	var errBefore, errAfter error
	c.Before, errBefore = json.Marshal(saveEntry(&a.Before))
	if a.After != nil {
		c.After, errAfter = json.Marshal(saveEntry(a.After))
	}
	return c, errors.Join(errBefore, errAfter)
}

func (f *File) amend(r record) error {
	if r.data == nil {
		return f.exec("DELETE FROM journal WHERE id = ?", r.id)
	}
	return each([]record{r}, func(v savedEntry) error {
		e := v.live()
		return f.insert(&e)
	})
}

// strokes are the letters whose accent Unicode doesn't set apart.
var strokes = strings.NewReplacer("ł", "l", "ø", "o", "đ", "d", "ß", "ss", "æ", "ae", "ı", "i", "ς", "σ")

// Fold drops case and accents, for searching.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(strokes.Replace(strings.ToLower(text))))
}
