package view

import "math"

// Screen is what the player screen shows.
type Screen struct {
	Standing
	Clock  string   // the time of day: "22:00"
	Lights []Figure // those that burn, the longest lasting first
	Map    Map
	Coming []Line // public events, the soonest first, each labelled with when
	Recent []Line // the story's last lines, the oldest first, each labelled with its date
}

// Standing is a party as it is now.
type Standing struct {
	Party  string
	Day    int    // of the campaign, from 1
	Date   string // "Thirdday, 14 Harvest 1204"
	Watch  string // the one about to be played: "night"
	Place  string
	Season string
	Moons  []Moon
	// Figures are food, water and the purse; a game without meals has only the purse.
	Figures    []Figure
	Characters []Character
}

// Moon is a moon in its phase.
type Moon struct {
	Name, Phase string
	Turn        float64 // 0 is new, and 0.5 is full
}

// Lit outlines the light on a moon of radius 1: down the limb, and back up the edge of the shadow.
func (m Moon) Lit() (points []Point) {
	const corners = 32
	limb := math.Copysign(1, 0.5-m.Turn)
	for i := range corners {
		across, down := math.Sincos(2 * math.Pi * float64(i) / corners)
		if across < 0 {
			across *= -math.Cos(2 * math.Pi * m.Turn)
		}
		points = append(points, Point{limb * across, -down})
	}
	return points
}

// Figure is a headline number: Food, "12 rations", "2 days".
type Figure struct {
	Label, Value, Detail string
	Tone                 Tone
}
