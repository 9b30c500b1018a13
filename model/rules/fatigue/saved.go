package fatigue

import (
	"encoding/json"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/dice"
)

type savedWound struct {
	ID       model.ID   `json:"id"`
	Secret   bool       `json:"secret,omitempty"`
	Name     string     `json:"name,omitempty"`
	Severity string     `json:"severity"`
	Size     int        `json:"size"`
	At       model.Time `json:"at"`
	Tended   int        `json:"tended,omitempty"`
}

type savedSheet struct {
	HP          int          `json:"hp"`
	MaxHP       int          `json:"max_hp"`
	HD          dice.Expr    `json:"hd"`
	Con         int          `json:"con"`
	Wil         int          `json:"wil"`
	Caster      int          `json:"caster,omitempty"`
	Recovery    dice.Expr    `json:"recovery,omitzero"`
	Healer      bool         `json:"healer,omitempty"`
	Strain      int          `json:"strain,omitempty"`
	Lasting     int          `json:"lasting_strain,omitempty"`
	Levels      []model.Mark `json:"fatigue,omitempty"`
	ExtraLevels int          `json:"extra_levels,omitempty"`
	Shed        []model.Time `json:"shed,omitempty"`
	Wounds      []savedWound `json:"wounds,omitempty"`
	Sleep       sleeping     `json:"sleep,omitzero"`
}

func (s *sheet) Encode() ([]byte, error) {
	v := savedSheet{
		HP: s.hp, MaxHP: s.baseHP, HD: s.hd, Con: s.con, Wil: s.wil, Caster: s.caster, Recovery: s.recovery,
		Healer: s.healer, Strain: s.strain, Lasting: s.lasting, Levels: s.levels, ExtraLevels: s.extraLevels,
		Shed: s.shed, Sleep: s.sleep,
	}
	for _, w := range s.wounds {
		v.Wounds = append(v.Wounds, savedWound{ID: w.ID, Secret: w.Secret, Name: w.name, Severity: w.severity.String(), Size: w.size, At: w.at, Tended: w.tended})
	}
	return json.Marshal(v)
}

func (g *game) DecodeSheet(data []byte) (model.Sheet, error) {
	var v savedSheet
	if err := model.DecodeSaved(data, &v); err != nil {
		return nil, err
	}
	s := &sheet{
		hp: v.HP, baseHP: v.MaxHP, hd: v.HD, con: v.Con, wil: v.Wil, caster: v.Caster, recovery: v.Recovery,
		healer: v.Healer, strain: v.Strain, lasting: v.Lasting, levels: v.Levels, extraLevels: v.ExtraLevels,
		shed: v.Shed, sleep: v.Sleep,
	}
	for _, w := range v.Wounds {
		i := slices.Index(severities, w.Severity)
		if i < 0 {
			return nil, fmt.Errorf("a wound has the unknown severity %q", w.Severity)
		}
		s.wounds = append(s.wounds, wound{Thing: model.Thing{ID: w.ID, Secret: w.Secret}, name: w.Name, severity: severity(i), size: w.Size, at: w.At, tended: w.Tended})
	}
	return s, nil
}
