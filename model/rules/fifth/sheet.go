package fifth

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/dice"
)

// sheet is saved as it stands. Its lists are replaced, never changed in place.
type sheet struct {
	HP       int           `json:"hp"`
	MaxHP    int           `json:"max_hp"`
	Drained  int           `json:"drained,omitempty"` // off the maximum, until a long rest
	TempHP   int           `json:"temp_hp,omitempty"`
	HitDice  pool          `json:"hit_dice"`
	Spent    int           `json:"hit_dice_spent,omitempty"`
	Con      int           `json:"con,omitempty"`
	ConSave  *int          `json:"con_save,omitempty"` // if it isn't Con
	Survival int           `json:"survival,omitempty"`
	Strength model.Ability `json:"strength"`
	Speed    int           `json:"speed"`
	Size     string        `json:"size"`
	Capacity int           `json:"capacity,omitempty"` // if it doesn't follow from the rest
	Trance   bool          `json:"trance,omitempty"`
	Levels   []level       `json:"exhaustion,omitempty"`

	Lifestyle string `json:"lifestyle,omitempty"` // if it isn't the usual one
	Inn       bool   `json:"inn,omitempty"`
	// Fast counts half days without food, Baked the hours on end in the heat, and HighDays the days at altitude.
	Fast     int `json:"fast,omitempty"`
	Baked    int `json:"baked,omitempty"`
	HighDays int `json:"high_days,omitempty"`

	Down  down    `json:"down,omitzero"`
	Rest  resting `json:"rest,omitzero"`
	March marched `json:"march,omitzero"`
}

const mostHP, mostScore, mostBonus = 9999, 30, 30

func of(ch *model.Character) *sheet { return ch.Sheet.(*sheet) }

func (s *sheet) maxHP() int    { return s.MaxHP - s.Drained }
func (s *sheet) diceLeft() int { return len(s.HitDice) - s.Spent }

func (s *sheet) conSave() int {
	if s.ConSave == nil {
		return s.Con
	}
	return *s.ConSave
}

func (s *sheet) Clone() model.Sheet      { return new(*s) }
func (*sheet) Things() []*model.Thing    { return nil }
func (s *sheet) Encode() ([]byte, error) { return json.Marshal(s) }

func (s *sheet) Public(model.Secrets) model.Sheet {
	public := *s
	public.Strength, public.Levels = s.Strength.Public(), nil
	for _, l := range s.Levels {
		public.Levels = append(public.Levels, level{Needs: l.Needs})
	}
	return &public
}

func (g *game) NewSheet(model.Scene) model.Sheet {
	return &sheet{HitDice: pool{8}, Strength: model.Ability{Original: 10}, Speed: 30, Size: usualSize}
}

func (g *game) DecodeSheet(data []byte) (model.Sheet, error) {
	s := new(sheet)
	return s, model.DecodeSaved(data, s)
}

func (g *game) CheckSheet(ch *model.Character) error {
	s := of(ch)
	switch {
	case s.HP < 0 || s.HP > s.maxHP() || s.Spent < 0 || s.diceLeft() < 0 || min(s.Drained, s.TempHP, s.Speed, s.Capacity, s.Fast, s.Strength.Now()) < 0:
		return errors.New("HP, Hit Dice, Strength or Speed are outside their limits")
	case !ch.Dead && len(s.Levels) >= g.Exhaustion.Death:
		return fmt.Errorf("nobody lives with Exhaustion %d", len(s.Levels))
	case g.size(s) == nil:
		return fmt.Errorf("the house rules have no size %.40q", s.Size)
	case g.lifestyle(s) == nil:
		return fmt.Errorf("the house rules have no lifestyle %.40q", s.Lifestyle)
	}
	return nil
}

// pool is the sides of each Hit Die, the largest first, which is the order in which they are spent.
type pool []int

var poolParts = regexp.MustCompile(`\s*(?:[+,/;]|\band\b)\s*`)

// UnmarshalText reads "3d8", or "3d10 + 2d6". The bonus of a stat block's "2d8+2" is no die, and is left out.
func (p *pool) UnmarshalText(text []byte) error {
	var sides pool
	for _, part := range poolParts.Split(string(text), dice.MaxCount) {
		e, err := dice.Parse(part)
		if err != nil {
			return err
		}
		sides = append(sides, slices.Repeat(pool{e.Sides}, e.Count)...)
	}
	if len(sides) == 0 || len(sides) > dice.MaxCount {
		return fmt.Errorf("give from 1 to %d dice with their sides, such as 3d8, or 3d10 + 2d6", dice.MaxCount)
	}
	slices.SortFunc(sides, func(a, b int) int { return b - a })
	*p = sides
	return nil
}

func (p pool) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

func (p pool) String() string {
	var parts []string
	for len(p) > 0 {
		n := 1
		for n < len(p) && p[n] == p[0] {
			n++
		}
		parts, p = append(parts, fmt.Sprintf("%dd%d", n, p[0])), p[n:]
	}
	return strings.Join(parts, " + ")
}
