package persistence

import (
	"cmp"
	"database/sql"
	"errors"
	"math"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Query picks journal entries. Its zero value picks them all, oldest first.
type Query struct {
	Parties  []model.ID
	Who      model.ID // entries about this character
	Involves model.ID // entries about this character, or about their pack
	Kinds    []model.FactKind
	Without  []model.FactKind
	From, To model.Time // To is exclusive; 0 is no end
	Session  int
	Place    model.ID
	What     string               // entries whose fact has exactly this
	Why      []string             // any of these causes
	Purse    form.Maybe[model.ID] // entries about this character's pack or, for no id, a party's
	Pinned   bool                 // only pinned notes
	Search   string               // every word must be in the sentence
	Rulings  bool                 // only rulings
	Public   bool                 // leave out secrets
	Notable  bool                 // leave out routine
	// FirstFind and LastFind pick the entries about these foraging attempts.
	FirstFind, LastFind int
	// After and Before bound the ids, exclusively, for paging; 0 is no bound.
	After, Before int64
	Newest        bool
	Limit         int
}

// conditions is a WHERE clause being built. Only the placeholders carry users' text.
type conditions struct {
	sql  []string
	args []any
}

func (c *conditions) add(when bool, sql string, args ...any) {
	if when {
		c.sql, c.args = append(c.sql, sql), append(c.args, args...)
	}
}

func addList[T any](c *conditions, test string, values []T, arg func(T) any) {
	if len(values) > 0 {
		c.add(true, test+" (?"+strings.Repeat(",?", len(values)-1)+")", convert(values, arg)...)
	}
}

func (q Query) where() (string, []any) {
	c := conditions{}
	kind := func(k model.FactKind) any { return string(k) }
	addList(&c, "party IN", q.Parties, func(id model.ID) any { return blob(id) })
	// SQLite would rather use the index of kinds, and read every day's entries to find one day's.
	oneDay, kindIn := q.To > 0 && q.To-q.From <= model.Day, "kind IN"
	if oneDay {
		kindIn = "+kind IN"
	}
	addList(&c, kindIn, q.Kinds, kind)
	addList(&c, "kind NOT IN", q.Without, kind)
	c.add(q.Who != model.ID{}, "who = ?", blob(q.Who))
	c.add(q.Involves != model.ID{}, "? IN (who, other)", blob(q.Involves))
	c.add(q.From > 0 || oneDay, "at >= ?", int64(q.From))
	c.add(q.To > 0, "at < ?", int64(q.To))
	c.add(q.Session > 0, "session = ?", q.Session)
	c.add(q.What != "", "what = ?", q.What)
	c.add(q.Place != model.ID{}, "place = ?", blob(q.Place))
	addList(&c, "why IN", q.Why, func(why string) any { return why })
	c.add(q.Purse.Given, "other = ?", blob(q.Purse.Value))
	c.add(q.Pinned, "kind = ? AND now = 1", kind(model.Noted))
	c.add(q.Rulings, "ruling")
	c.add(q.Public, "NOT secret")
	c.add(q.Notable, "tone != ?", int(model.Routine))
	c.add(q.LastFind > 0, "find > 0 AND find BETWEEN ? AND ?", q.FirstFind, q.LastFind)
	c.add(q.After > 0, "id > ?", q.After)
	// One upper bound, and not the view entry's beside it: of two, SQLite may start from the further.
	c.add(true, "id < min(?, (SELECT last_entry + 1 FROM head))", cmp.Or(q.Before, math.MaxInt64))
	for _, word := range strings.Fields(Fold(q.Search)) {
		c.add(len(c.sql) < 100, "instr(search, ?)", word)
	}
	return " FROM journal WHERE " + strings.Join(c.sql, " AND "), c.args
}

// Walk hands each entry that the query picks to visit, until that returns an
// error. Visit must not use the file.
func (f *File) Walk(q Query, visit func(Entry) error) error {
	where, args := q.where()
	if where += " ORDER BY id"; q.Newest {
		where += " DESC"
	}
	if q.Limit > 0 {
		where, args = where+" LIMIT ?", append(args, q.Limit)
	}
	return walkRows(f.db, where, args, visit)
}

func walkRows(db database, from string, args []any, visit func(Entry) error) (err error) {
	rows, err := db.Query("SELECT "+entryColumns+from, args...)
	if err != nil {
		return explain(err)
	}
	defer func() { err = errors.Join(err, explain(rows.Err()), rows.Close()) }()
	for rows.Next() {
		e, err := scanEntry(rows)
		if err != nil {
			return damaged(err)
		}
		if err := visit(e); err != nil {
			return err
		}
	}
	return nil
}

// Length is the number of the journal's last entry.
func (f *File) Length() int64 { return f.head.lastEntry }

// Journal returns the entries that the query picks.
func (f *File) Journal(q Query) (entries []Entry, err error) {
	err = f.Walk(q, func(e Entry) error {
		entries = append(entries, e)
		return nil
	})
	return entries, err
}

// DayFrom returns the entry with this number, if there is one, and those that follow it in its party's day.
func (f *File) DayFrom(number int64) ([]Entry, error) {
	first, err := f.Journal(Query{After: number - 1, Before: number + 1})
	if err != nil || len(first) == 0 {
		return nil, err
	}
	e := first[0]
	rest, err := f.Journal(Query{Parties: []model.ID{e.Party}, After: number, From: e.At, To: model.DayStart(e.At.Day() + 1)})
	return append(first, rest...), err
}

// Around returns the entry with this number, if there is one, among all that its action told of its party at that moment.
func (f *File) Around(number int64) ([]Entry, error) {
	found, err := f.Journal(Query{After: number - 1, Before: number + 1})
	if err != nil || len(found) == 0 {
		return nil, err
	}
	q := Query{Parties: []model.ID{found[0].Party}, From: found[0].At, To: found[0].At + 1}
	// An action too old to be undone is forgotten, so its whole moment stands for it.
	err = f.scan("SELECT entry_before, entry_after + 1 FROM action WHERE id <= ? AND entry_before < ?2 AND entry_after >= ?2", []any{f.head.lastAction, number}, &q.After, &q.Before)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return nil, explain(err)
	}
	return f.Journal(q)
}

// Sum totals the N of entries that are alike in all that decides who may see them.
type Sum struct {
	Like    model.Fact // their kind, cause, secrecy and ids
	In, Out int64
}

// Sums totals the entries that the query picks.
func (f *File) Sums(q Query) ([]Sum, error) {
	const alike = "kind, why, secret, party, who, other, about, source"
	where, args := q.where()
	sums, err := readAll(f.db, func(rows *sql.Rows, s *Sum) error {
		var ids [5][]byte
		like := &s.Like
		err := rows.Scan(&like.Kind, &like.Why, &like.Secret, &ids[0], &ids[1], &ids[2], &ids[3], &ids[4], &s.In, &s.Out)
		for i, id := range [...]*model.ID{&like.Party, &like.Who.ID, &like.Other.ID, &like.About, &like.Source} {
			copy(id[:], ids[i])
		}
		return err
	}, "SELECT "+alike+", sum(max(n, 0)), sum(max(-n, 0))"+where+" GROUP BY "+alike, args...)
	return sums, explain(err)
}
