package model

// Entry is a fact as the journal keeps it.
type Entry struct {
	ID      int64
	Session int // 0 outside any game session
	Fact
	Sentence string
	Tone     Tone
}

// Amendment changes a journal entry, or deletes it if After is nil.
type Amendment struct {
	Before Entry
	After  *Entry
}

// Past lets a command read the journal.
type Past interface {
	// DayFrom returns the entry with this number, if there is one, and those that follow it in its party's day.
	DayFrom(number int64) ([]Entry, error)
	// Around returns that entry among all that its action told of its party at that moment.
	Around(number int64) ([]Entry, error)
}

// Recall reads the journal by one of Past's methods, or refuses and returns nothing.
func (t *Turn) Recall(read func(Past, int64) ([]Entry, error), number int64) []Entry {
	var entries []Entry
	if t.request.Past != nil {
		var err error
		entries, err = read(t.request.Past, number)
		t.Fail(err)
	}
	if len(entries) == 0 {
		t.Refuse("the journal has no entry %d", number)
	}
	return entries
}

// Amend puts an entry in place of another, or deletes that for nil.
func (t *Turn) Amend(before Entry, after *Entry) {
	if after == nil || *after != before {
		t.amendments = append(t.amendments, Amendment{Before: before, After: after})
	}
}

// Pinned reports whether the fact is a note that is kept in sight.
func (f *Fact) Pinned() bool { return f.Kind == Noted && f.Now == 1 }

// Pin sets that.
func (f *Fact) Pin(pinned bool) {
	if f.Now = 0; pinned {
		f.Now = 1
	}
}

// Subject is the thing whose coming or going the fact tells, so that to hide the
// one is to hide the other; or nothing. A place or a party has more to it than one visit.
func (f *Fact) Subject() ID {
	switch f.Kind {
	case Joined:
		return f.Who.ID
	case Goods:
		if f.N != f.Now { // the stack was there before
			return ID{}
		}
	case Arrived, Entered, Described, Learned, Regrouped, Parted, Arranged, Stopped, Counted, Explained:
		return ID{}
	}
	return f.About
}
