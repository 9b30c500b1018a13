package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"bivouac/app"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
	"bivouac/model/procedure/light"
	"bivouac/model/procedure/weather"
)

func showCommand() *cobra.Command {
	var asJSON bool
	cmd := onParty("show FILE", "Print the state of a party", func(cmd *cobra.Command, _ *app.Table, s model.Scene, _ []string) error {
		if !asJSON {
			return say(cmd, describe(s)...)
		}
		shown, err := report(s)
		if err != nil {
			return err
		}
		return sayJSON(cmd, shown)
	})
	cmd.Flags().BoolVar(&asJSON, "json", false, "as JSON")
	return cmd
}

func sayJSON[T any](cmd *cobra.Command, value T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func describe(s model.Scene) []string {
	c, p := s.Campaign, s.Party
	lines := []string{
		fmt.Sprintf("%s: %s (%s)", c.Name, p.Name, app.GameOf(c).Name),
		c.Watches().When(p.Now) + "; " + c.Calendar.Format(c.Date(p.Now)),
		"At " + s.Place().Name + " (" + s.Place().Describe(c.Spec()) + ")",
		"Stock: " + holdings(c, &p.Stock),
	}
	overview := s.Overview()
	for _, r := range overview.Readings {
		lines = append(lines, r.Label+": "+r.Value)
	}
	if way := overview.Progress; way != nil {
		lines = append(lines, way.Title+": "+way.Left+". "+way.Detail)
	}
	for _, ch := range p.Members {
		d := s.With(ch).Display()
		var state []string
		for _, stat := range d.Stats {
			state = append(state, stat.String())
		}
		if !ch.Active() {
			state = []string{ch.Absence()}
		}
		lines = append(lines, "", ch.Name+": "+strings.Join(state, ", "))
		for _, tag := range d.Tags {
			lines = append(lines, "  "+tag.String())
		}
		lines = append(lines, "  Carries: "+holdings(c, &ch.Pack))
	}
	return lines
}

func holdings(c *model.Campaign, pack *model.Pack) string {
	things := []string{c.Money(pack.Coins)}
	for _, stack := range pack.Contents() {
		things = append(things, stack.String())
	}
	return strings.Join(things, ", ")
}

type packReport struct {
	Coins float64        `json:"coins"`
	Items map[string]int `json:"items"`
}

type partyReport struct {
	Campaign string         `json:"campaign"`
	Rules    string         `json:"rules"`
	Party    string         `json:"party"`
	Parties  []string       `json:"parties"`
	Day      int            `json:"day"`
	Watch    int            `json:"watch"`
	Time     string         `json:"time"`
	Date     string         `json:"date"`
	Place    string         `json:"place"`
	Weather  string         `json:"weather,omitempty"`
	Journey  *journeyReport `json:"journey"`
	Light    model.Time     `json:"light"`
	packReport
	Characters []script.Object `json:"characters"`
}

type journeyReport struct {
	To   string      `json:"to"`
	Left form.Figure `json:"left"`
}

type characterReport struct {
	Name     string         `json:"name"`
	Kind     model.Kind     `json:"kind"`
	Alive    bool           `json:"alive"`
	Retired  bool           `json:"retired"`
	Benched  bool           `json:"benched"`
	Counters map[string]int `json:"counters,omitempty"`
	packReport
	Conditions []string `json:"conditions"`
}

func reportPack(spec *model.Spec, pack *model.Pack) packReport {
	r := packReport{Coins: pack.Coins.Number(), Items: map[string]int{}}
	for _, stack := range pack.Contents() {
		if usual := spec.CountedAs(stack.Key); usual != stack.Key {
			stack.Name = string(usual)
		}
		r.Items[stack.Name] += stack.N
	}
	return r
}

func report(s model.Scene) (partyReport, error) {
	c, p := s.Campaign, s.Party
	r := partyReport{
		Campaign: c.Name, Rules: c.Spec().Name, Party: p.Name, Day: p.Now.Day(), Watch: c.Watches().Index(p.Now) + 1,
		Time: p.Now.Clock(), Date: c.Calendar.Format(c.Date(p.Now)), Place: s.Place().Name, packReport: reportPack(c.Spec(), &p.Stock), Characters: []script.Object{},
	}
	r.Light = light.Longest(s)
	r.Weather = weather.Of(c.Spec()).Today(s).Name
	if trip := journey.TripOf(p); trip != nil {
		to, _ := c.Place(trip.To())
		r.Journey = &journeyReport{To: to.Name, Left: trip.Left()}
	}
	for _, party := range c.Parties {
		r.Parties = append(r.Parties, party.Name)
	}
	for _, ch := range p.Members {
		shown := characterReport{Name: ch.Name, Kind: ch.Kind, Alive: !ch.Dead, Retired: ch.Retired, Benched: ch.Benched, Counters: map[string]int{}, packReport: reportPack(c.Spec(), &ch.Pack), Conditions: []string{}}
		for _, condition := range ch.Conditions {
			shown.Conditions = append(shown.Conditions, condition.Name)
		}
		for _, counter := range ch.Counters {
			shown.Counters[counter.Name] = counter.N
		}
		common, errCommon := objectOf(json.Marshal(shown))
		sheet, errSheet := objectOf(c.Rules.Sheets().Report(ch))
		if err := errors.Join(errCommon, errSheet); err != nil {
			return r, err
		}
		r.Characters = append(r.Characters, append(common, sheet...))
	}
	return r, nil
}

func objectOf(data []byte, err error) (script.Object, error) {
	if err != nil {
		return nil, err
	}
	return script.ReadObject(data)
}
