package bench

import (
	"fmt"
	"strings"

	"bivouac/model"
	"bivouac/model/calendar"
)

const (
	six       = 6
	repeating = 70 // of a campaign's events
)

// Provision is the action that keeps the first party fed for as long as any benchmark plays.
const Provision = `{"do":"give","coins":1000,"items":{"ration":9000,"water":9000}}` + "\n"

// actionLines is actions, one a line.
type actionLines struct{ strings.Builder }

func (s *actionLines) do(verb, fields string, args ...any) {
	_, _ = fmt.Fprintf(s, `{"do":"`+verb+`",`+fields+"}\n", args...)
}

// name is a different name for each number.
func name(n int) string {
	first := []string{"Ada", "Bram", "Cora", "Dun", "Elke", "Fenn", "Gil", "Hale", "Ivo", "Joss"}
	if n < len(first) {
		return first[n]
	}
	return fmt.Sprint(first[n%len(first)], " ", n/len(first)+1)
}

// Recruits are the actions that add so many characters to the first party.
func Recruits(count int) string {
	var s actionLines
	s.recruit("The party", Century.Characters, Century.Characters+count)
	return s.String()
}

func (s *actionLines) recruit(party string, from, to int) {
	for n := from; n < to; n++ {
		s.do("add", `"party":%q,"name":%q,"role":"Scout","str":%d,"agi":%d,"wit":%d,"ranged":"d6","coins":20,"items":{"camping kit":1}`,
			party, name(n), 8+n%5, 8+n%4, 8+n%3)
	}
}

// Script is the actions that play a campaign of this size. Without places, format 1 took them all.
func (size Size) Script(c *model.Campaign) string {
	var s actionLines
	s.recruit("The party", 0, six)
	s.do("orders", `"morning":"travel","afternoon":"other","night":"rest"`)
	s.do("orders", `"who":%q,"afternoon":"forage"`, name(0))
	s.do("place", `"name":"Oakby","terrain":"plains","settlement":true,"drinkable":true`)
	s.do("place", `"name":"The fen","terrain":"fen","drinkable":true`)
	if size.Places > 0 {
		s.land(size.Places)
	}
	var others []string
	if size.Characters > six {
		others = []string{"Rearguard", "Outriders"}
	}
	for i, party := range others {
		each := (size.Characters - six) / len(others)
		s.recruit("The party", six+i*each, six+i*each+1)
		s.do("split", `"name":%q,"who":[%q]`, party, name(six+i*each))
		s.recruit(party, six+i*each+1, six+(i+1)*each)
	}
	days := 365 * size.Years
	for n := range size.Events {
		s.event(c, n, days*n/size.Events)
	}
	for week := range (days + 6) / 7 {
		s.week(week)
		// The other parties play the same number of days at any size, as it is their heads that grow.
		for _, party := range others {
			if week%(5*size.Years) == 0 {
				s.do("give", `"party":%q,"items":{"ration":%d}`, party, size.Characters)
				s.do("advance", `"party":%q,"days":2`, party)
			}
		}
	}
	return s.String()
}

const placesAbreast, spacing = 23, 160

// land is a grid of places joined by routes, with weather and encounters.
func (s *actionLines) land(places int) {
	s.do("weather", `"on":true`)
	s.do("table", `"name":"Beasts","text":"d6\n1-4 Boar\n5-6 2d4 wolves"`)
	s.do("table", `"name":"Fen","text":"d8\n1-3 [Beasts]\n4-7 Eel catchers\n8 A light"`)
	s.do("terrain", `"name":"fen","table":"Fen"`)
	for n := range places {
		s.do("place", `"name":"Stead %d","terrain":"hills","visit":false,"x":%d,"y":%d`, n, spacing*(1+n%placesAbreast), spacing*(1+n/placesAbreast))
		for _, other := range []int{n - 1, n - placesAbreast} {
			if other >= 0 {
				s.do("route", `"from":"Stead %d","to":"Stead %d","legs":"%d hills by trail, 1 forest"`, n, other, 1+n%3)
			}
		}
	}
	s.do("route", `"from":"Oakby","to":"Stead 0","legs":"3 plains by road"`)
	s.do("route", `"from":"Oakby","to":"The fen","legs":"4 fen"`)
}

func (s *actionLines) event(c *model.Campaign, n, day int) {
	repeat := ""
	if n < repeating {
		day = 5 * n
		repeat = []string{
			`,"repeat":"years"`, `,"repeat":"years","days":3`, `,"repeat":"months"`, `,"repeat":"months","every":3`,
			`,"repeat":"weeks","every":4,"cost":1`, `,"repeat":"days","every":45`, `,"repeat":"moon 1 phase 1"`,
		}[n%7]
	}
	s.do("event", `"title":"Fair of %s","text":"Eels, rope and rumours.","date":%q,"secret":%t%s`,
		name(n), c.Calendar.Format(c.FirstDay+calendar.Day(day+1)), n%3 == 0, repeat)
}

// week is a game session: five days in the wilds and two in town.
func (s *actionLines) week(n int) {
	s.do("start-session", `"title":"Week %d"`, n+1)
	s.do("give", `"coins":400,"items":{"ration":36}`)
	s.do("advance", `"days":5`)
	s.do("note", `"text":"%s heard of a barrow beyond milestone %d.","secret":%t`, name(n%six), n, n%2 == 0)
	s.do("go", `"name":"Oakby"`)
	s.do("advance", `"days":2`)
	s.do("go", `"name":"The fen"`)
	s.do("end-session", `"recap":"They went into the fen, and came out again."`)
}
