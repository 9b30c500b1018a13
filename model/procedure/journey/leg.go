package journey

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
	"bivouac/model/words"
)

// Path is what a leg is travelled on.
type Path string

// The paths.
const (
	Road   Path = "road"
	Trail  Path = "trail"
	NoPath Path = "none"
)

// The limits of a route.
const (
	MaxLegs     = 100
	MaxDistance = 10_000 * form.Whole
)

// Leg is a stretch of one kind of country (J2).
type Leg struct {
	Distance form.Figure  `json:"distance"`
	Terrain  []string     `json:"terrain,omitempty"`
	Path     Path         `json:"path"`
	Traits   model.Traits `json:"traits,omitempty"`
	// Adjust is the GM's own addition to its length, for a mount, a guide or a vast region. It may be negative.
	Adjust int `json:"adjust,omitempty"`
	model.Encounters
}

// Fields edit the leg.
func (l *Leg) Fields(s model.Scene) []form.Field {
	spec := s.Campaign.Spec()
	j := Of(spec)
	paths := []form.Option{{Value: string(Road), Label: "Road"}, {Value: string(Trail), Label: "Trail"}, {Value: string(NoPath), Label: "No path"}}
	return slices.Concat([]form.Field{
		{Key: "distance", Label: "Distance", Hint: j.Hint, Value: form.Of(&l.Distance), Required: true},
		{Key: "terrain", Label: "Terrain", Hint: "forest", Value: &form.List{To: &l.Terrain, Lower: true}},
		{Key: "path", Label: "Path", Value: form.Line(&l.Path), Options: paths, Required: true},
		{Key: "adjust", Label: "Your adjustment", Hint: "+1, or -1", Value: form.Amount(&l.Adjust, -100, 100), More: true, Fixed: j.Length == nil},
	}, l.Traits.Fields(spec), l.Encounters.Fields(s))
}

// Name is what the leg's country is called.
func (l *Leg) Name() string {
	if len(l.Terrain) == 0 && l.Path != NoPath {
		return "The " + string(l.Path)
	}
	return form.Capital(cmp.Or(strings.Join(l.Terrain, " and "), "open country"))
}

// country is the leg as the place of a party that is on it.
func (l *Leg) country(c *model.Campaign) *model.Place {
	return &model.Place{
		Thing: model.Thing{ID: model.NthID(c.Seed, "country "+l.Name(), 0)},
		Name:  l.Name(), Terrain: strings.Join(l.Terrain, " and "), Traits: l.Traits, Encounters: l.Encounters,
	}
}

// String writes the leg as it is typed: "2 hills by road".
func (l Leg) String() string {
	text := strings.TrimSpace(l.Distance.String() + " " + strings.Join(l.Terrain, " and "))
	if l.Path != NoPath {
		text += " by " + string(l.Path)
	}
	if l.Traits != "" {
		text += " with " + strings.Replace(strings.Join(l.Traits.Keys(), " and "), camp.Drinkable, "water", 1)
	}
	return text
}

func checkLegs(legs []Leg) error {
	if len(legs) == 0 || len(legs) > MaxLegs {
		return fmt.Errorf("give from 1 to %d legs, such as: 3 forest, 2 hills by road", MaxLegs)
	}
	for i, leg := range legs {
		switch {
		case leg.Distance <= 0:
			return fmt.Errorf("leg %d has no length", i+1)
		case leg.Distance > MaxDistance:
			return fmt.Errorf("leg %d is over the limit of %s", i+1, MaxDistance)
		case leg.Path != Road && leg.Path != Trail && leg.Path != NoPath:
			return fmt.Errorf("leg %d's path is road, trail or none", i+1)
		}
	}
	return nil
}

var (
	betweenLegs = regexp.MustCompile(`\s*(?:;|,\s+then\b|,\s|\bthen\b)\s*`)
	tightComma  = regexp.MustCompile(`(\pL),`)
	typedLeg    = regexp.MustCompile(`^([\d.,/¼½¾ ]*[\d¼½¾])\s*(?:(regions?|hex(?:es)?|watch(?:es)?|miles?|mi|km)\b)?\s*(?:(?:of|through|in)\s)?(.*?)(?:\bwith\s+(.*))?$`)
	typedPath   = regexp.MustCompile(`\b(?:(?:by|on|along)\s+)?(?:(?:the|a)\s+)?(off[- ]road|(?:with )?no path|road|trail|path)\b`)
	conjunction = regexp.MustCompile(`\s+and\s+|\s*[&+/]\s*`)
)

// ParseLegs reads legs as a GM types them: "3 forest, 2 hills by road with water". One that names no path has none.
func ParseLegs(spec *model.Spec, text string) (legs []Leg, err error) {
	text = tightComma.ReplaceAllString(strings.ToLower(strings.TrimRight(strings.TrimSpace(text), ".")), "$1, ")
	for _, typed := range betweenLegs.Split(text, MaxLegs+1) {
		if typed == "" {
			continue
		}
		leg, err := parseLeg(spec, typed)
		if err != nil {
			return nil, err
		}
		legs = append(legs, leg)
	}
	return legs, checkLegs(legs)
}

func parseLeg(spec *model.Spec, typed string) (leg Leg, err error) {
	leg.Path = NoPath
	if path := typedPath.FindStringSubmatch(typed); path != nil && path[1] == string(Road) {
		leg.Path = Road
	} else if path != nil && (path[1] == string(Trail) || path[1] == "path") {
		leg.Path = Trail
	}
	part := typedLeg.FindStringSubmatch(strings.TrimSpace(typedPath.ReplaceAllString(typed, "")))
	if part == nil {
		return leg, fmt.Errorf("%.40q needs its distance first, as in: 3 forest", typed)
	}
	if unit := Of(spec).Unit; part[2] != "" && !counts(part[2], unit) {
		return leg, fmt.Errorf("%.40q needs its distance in %s", typed, words.Noun(2, unit))
	}
	if leg.Distance, err = form.ParseFigure(part[1]); err != nil {
		return leg, err
	}
	if strings.ContainsAny(part[3], "0123456789") {
		return leg, fmt.Errorf("%.40q has two distances; put a comma between legs", typed)
	}
	if err := (&form.List{To: &leg.Terrain}).SetAll(conjunction.Split(part[3], -1)); err != nil {
		return leg, err
	}
	for _, word := range conjunction.Split(strings.TrimSpace(part[4]), -1) {
		i := slices.IndexFunc(spec.Traits, func(t model.Trait) bool { return t.Key == word || strings.HasSuffix(strings.ToLower(t.Label), word) })
		if i < 0 {
			return leg, fmt.Errorf("%.40q is nothing that a place can have", word)
		} else if word != "" {
			leg.Traits = model.TraitsOf(append(leg.Traits.Keys(), spec.Traits[i].Key)...)
		}
	}
	return leg, nil
}

// counts reports whether a typed unit can stand for the game's. Steps on a map stand for each other, but not for a true length.
func counts(typed, unit string) bool {
	return typed != "km" && strings.HasPrefix(typed, "mi") == (unit == "mile")
}

// legList is legs as a field: typed, or as a JSON list of objects, where a leg is a road unless it says otherwise.
type legList struct {
	to    *[]Leg
	scene model.Scene
}

func (v legList) String() string {
	texts := make([]string, len(*v.to))
	for i, leg := range *v.to {
		texts[i] = leg.String()
	}
	return strings.Join(texts, ", ")
}

func (v legList) Set(text string) (err error) {
	if text == "" {
		*v.to = nil
	} else if text != v.String() { // which would lose what can't be typed
		*v.to, err = ParseLegs(v.scene.Campaign.Spec(), text)
	}
	return err
}

func (v legList) Next() (form.Nested, error) {
	if len(*v.to) == MaxLegs {
		return nil, fmt.Errorf("a route has %d legs at most", MaxLegs)
	}
	*v.to = append(*v.to, Leg{Path: Road})
	return form.Parts((*v.to)[len(*v.to)-1].Fields(v.scene)), nil
}
