package roster

import (
	"slices"

	"bivouac/app"
	"bivouac/model"
	w "bivouac/ui/widgets"
)

// strip is the last few things worth telling, if the window has room.
func (v *View) strip() w.Node {
	if v.Win.Room().Height < 600 {
		return nil
	}
	const lines = 3
	party := v.Scene().Party
	entries := v.recent.Get(v.Desk, party.ID, func() ([]app.Entry, error) {
		entries, err := v.Sight().Journal(app.Query{Parties: party.Lineage(), Notable: true, Newest: true, Limit: 16 * lines})
		entries = causesFirst(entries)
		entries = entries[:min(lines, len(entries))]
		slices.Reverse(entries)
		return entries, err
	})
	return w.Column(w.Each(entries, func(e app.Entry) w.Node {
		return w.Row(w.Row(w.Small(v.Campaign().Watches().Moment(e.At)).Size(13)).Size(176, 0), v.Said(e, w.Text(e.Sentence).Size(13)))
	})...).Gap(3)
}

// causesFirst drops the latest moment's changed numbers if they are many: that
// everyone pushed on says more than the mule's last three losses.
func causesFirst(entries []app.Entry) []app.Entry {
	const many = 8
	causes := slices.DeleteFunc(slices.Clone(entries), func(e app.Entry) bool { return e.Kind == model.Changed && e.At == entries[0].At })
	if len(entries)-len(causes) > many {
		return causes
	}
	return entries
}
