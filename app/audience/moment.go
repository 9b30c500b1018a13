package audience

import (
	"maps"
	"slices"
	"sort"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/persistence"
)

// At is the view as a game session began or ended, less whatever has been made secret since.
// It is nil if the file doesn't say, or the players now know of none of its parties.
func (v *View) At(edge persistence.Edge) (*View, error) {
	moment, err := v.journal.SessionAt(edge)
	if moment == nil {
		return nil, err
	}
	c := moment.Campaign
	c.Sessions = v.truth.Sessions
	secrets := c.Secrets()
	maps.Copy(secrets, v.truth.Secrets())
	for _, p := range c.Parties {
		p.Secret = secrets[p.ID]
		for _, ch := range p.Members {
			ch.Secret = secrets[ch.ID]
		}
	}
	if err := v.hideSky(c); err != nil {
		return nil, err
	}
	played := sort.Search(len(v.outline), func(i int) bool { return v.outline[i].ID > moment.LastEntry })
	then := of(c, v.journal, v.outline[:played], secrets)
	if len(then.Campaign.Parties) == 0 {
		return nil, nil
	}
	// The state stays as they knew it, but a line of the journal can still be revealed.
	maps.DeleteFunc(then.secrets, func(id model.ID, _ bool) bool { return !v.secrets[id] })
	return then, nil
}

// hideSky takes from an earlier state the events that are now unannounced, and the moons that are now secret.
func (v *View) hideSky(c *model.Campaign) (err error) {
	surprises := map[model.ID]bool{}
	for i := range v.truth.Events {
		surprises[v.truth.Events[i].ID] = v.truth.Events[i].Surprise
	}
	for i := range c.Events {
		c.Events[i].Surprise = c.Events[i].Surprise || surprises[c.Events[i].ID]
	}
	def, now := c.Calendar.Definition(), v.truth.Calendar.Definition().Moons
	for i := range def.Moons {
		moon := &def.Moons[i]
		moon.Secret = moon.Secret || !slices.ContainsFunc(now, func(m calendar.Moon) bool { return m.Name == moon.Name && !m.Secret })
	}
	c.Calendar, err = calendar.New(def)
	return err
}
