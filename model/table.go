package model

import (
	"fmt"

	"bivouac/model/form"
)

// Faces is the run of a die's faces that one row of a table takes.
type Faces struct {
	From int `toml:"from" label:"From" range:"1,1000"`
	To   int `toml:"to" label:"To" range:"1,1000"`
}

// Range returns the faces, for the rows that embed them.
func (f Faces) Range() Faces { return f }

func (f Faces) String() string {
	if f.From == f.To {
		return fmt.Sprint(f.From)
	}
	return fmt.Sprintf("%d–%d", f.From, f.To)
}

// Row is a row of a die table.
type Row interface{ Range() Faces }

// RowFor finds the row that a face gives, or nil for a blank die.
func RowFor[R Row](rows []R, face int) *R {
	for i := range rows {
		if f := rows[i].Range(); f.From <= face && face <= f.To {
			return &rows[i]
		}
	}
	return nil
}

// CheckTable refuses a table in which a face has no row, or two. Its errors are
// keyed by the row's path, which starts with key.
func CheckTable[R Row](key string, sides int, rows []R) error {
	taken := make([]bool, sides+1)
	for i, row := range rows {
		f, at := row.Range(), fmt.Sprintf("%s.%d", key, i+1)
		switch {
		case f.From > f.To:
			return form.Errorf(at+".to", "this row runs backwards, from %d to %d", f.From, f.To)
		case f.To > sides:
			return form.Errorf(at+".to", "a d%d can't show %d", sides, f.To)
		}
		for face := f.From; face <= f.To; face++ {
			if taken[face] {
				return form.Errorf(at+".from", "two rows take a roll of %d", face)
			}
			taken[face] = true
		}
	}
	for face := 1; face <= sides; face++ {
		if taken[face] {
			continue
		}
		at := key
		for i, row := range rows {
			if f := row.Range(); f.To == face-1 || face == 1 && i == 0 {
				at = fmt.Sprintf("%s.%d.to", key, i+1)
			}
		}
		return form.Errorf(at, "the table has a gap: no row takes a roll of %d on the d%d", face, sides)
	}
	return nil
}
