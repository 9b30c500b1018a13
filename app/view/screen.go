package view

// Screen is what the player screen shows.
type Screen struct {
	Standing
	Clock  string // the time of day: "22:00"
	Coming []Line // public events, the soonest first, each labelled with when
	Recent []Line // the story's last sentences, the oldest first, each labelled with its day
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

// Figure is a headline number: Food, "12 rations", "2 days".
type Figure struct {
	Label, Value, Detail string
	Tone                 Tone
}

func (f Figure) String() string {
	if f.Detail == "" {
		return f.Label + ": " + f.Value
	}
	return f.Label + ": " + f.Value + " (" + f.Detail + ")"
}

// Dateline says where and when the party is.
func (s Standing) Dateline() string { return s.Place + " · " + s.Date + " · " + s.Watch }
