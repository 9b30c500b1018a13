package calendar

// The limits of a calendar, all far above real use.
const (
	MaxYear       = 10_000_000 // either side of zero
	MaxYearDays   = 100_000
	MaxMonths     = 400
	MaxWeekdays   = 400
	MaxLeapDays   = 100     // leap days and leap months together
	MaxLeapTerms  = 100     // in one rule
	MaxLeapCycle  = 100_000 // years before one rule repeats
	MaxSeasons    = 100
	MaxEras       = 100
	MaxMoons      = 50
	MaxPhases     = 1000      // of one moon
	MaxCycleDays  = 1_000_000 // of a moon or a season
	MaxNameLength = 100       // characters
	MaxEvery      = 1000      // weeks, months or years between repeats
	MaxEveryDays  = 1_000_000 // days between repeats
)

// maxDays is beyond MaxYear in any calendar.
const maxDays = 2 * MaxYear * MaxYearDays
