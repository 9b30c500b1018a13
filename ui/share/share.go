// Package share previews the players' summary, and writes it and the GM's own exports.
package share

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/app/export"
	"bivouac/app/reports"
	"bivouac/app/summary"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/player"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// What a summary can cover, besides a session by its number.
const (
	latest = ""
	days   = "days"
	all    = "all"
)

// View is the page.
type View struct {
	desk.Desk
	covers  string
	days    forms.Filter
	reader  model.ID
	options export.Options
	drafts  desk.Memo[app.Scope, *draft]
	last    *draft
}

// draft is a summary that is being written, or has been.
type draft struct {
	cancel   context.CancelFunc
	ready    bool
	name     string // for its file
	blocks   []player.Block
	messages []string
	copied   int // how many of the messages have been
	wanted   bool
	err      error
}

// New makes the view.
func New(d desk.Desk) desk.View { return &View{Desk: d, options: export.Options{Format: export.HTML}} }

// known is the party in hand as its players know it. A secret one has nobody, and no name.
func (v *View) known() *model.Party {
	if players, id := v.Players(), v.Scene().Party.ID; players.Follows(id) {
		return players.Campaign.Party(id)
	}
	return &model.Party{}
}

func (v *View) scope() (scope app.Scope, err error) {
	scope.Party, scope.Overlooked = v.Scene().Party.ID, v.Discreet()
	if ch := v.known().Member(v.reader); ch != nil {
		scope.For = ch.ID
	}
	switch v.covers {
	case latest:
	case all:
		scope.All = true
	case days:
		var q app.Query
		q, err = v.days.Query(v.Desk)
		scope.From, scope.To, scope.All = q.From, q.To, q.From == 0 && q.To == 0
	default:
		scope.Session, _ = strconv.Atoi(v.covers)
	}
	return scope, err
}

// draft returns the summary of the current scope, starting on it if need be.
func (v *View) draft() *draft {
	scope, _ := v.scope()
	return v.drafts.Get(v.Desk, scope, func() (*draft, error) {
		if v.last != nil {
			v.last.cancel()
		}
		ctx, cancel := context.WithCancel(context.Background())
		d, path := &draft{cancel: cancel}, v.Path()
		if v.last != nil {
			d.blocks = v.last.blocks // the old text stays up meanwhile, so that the page doesn't blink
		}
		v.last = d
		v.Win.Background(func() func() {
			var document view.Document
			err := app.WithConnection(path, func(table *app.Table) (err error) {
				document, err = table.Summary(ctx, scope, nil)
				return err
			})
			blocks, messages := player.Blocks(document), export.Messages(document)
			return func() {
				d.name = reports.SummaryName(document)
				if d.ready, d.blocks, d.messages, d.err = true, blocks, messages, err; d.wanted {
					v.copyNext()
				}
			}
		})
		return d, nil
	})
}

// copyNext copies the summary or, if it is too long for one message, its next part.
func (v *View) copyNext() {
	d := v.draft()
	if d.wanted = !d.ready; d.wanted || d.err != nil || len(d.messages) == 0 {
		return
	}
	fyne.CurrentApp().Clipboard().SetContent(d.messages[d.copied])
	if v.Say("Copied the summary."); len(d.messages) > 1 {
		v.Say(fmt.Sprintf("Copied part %d of %d. Each fits one Discord message.", d.copied+1, len(d.messages)))
	}
	d.copied = (d.copied + 1) % len(d.messages)
}

// Keys copy and save the summary.
func (v *View) Keys() []w.Binding {
	return []w.Binding{
		{Label: "Copy the summary", Chord: w.Key(fyne.KeyC).Shifted(), Do: v.copyNext},
		{Label: "Save the summary", Chord: w.Key(fyne.KeyS), Do: v.saveOne},
		{Label: "Write every player's file", Do: v.saveEach},
		{Label: "Print the players' calendar", Do: v.offerCalendars},
		{Label: "Export the ledger, the roster or the whole campaign", Do: v.forTheGM},
	}
}

// Draw draws the preview beside its controls.
func (v *View) Draw() w.Node {
	d := v.draft()
	scope, _ := v.scope()
	preview := w.Column(w.List{Count: len(d.blocks), Of: fmt.Sprint(scope), Row: func(i int) w.Node { return d.blocks[i]() }})
	if d.err != nil {
		preview = w.Column(w.Problem(desk.Sentence(d.err)))
	} else if len(d.blocks) == 0 {
		preview = w.Column(w.Small("Writing…"))
	}
	return w.Row(
		w.Column(w.Scroll(v.controls(d))).Size(min(250, v.Width()*0.42), 0),
		preview.Pad(14, 20).Round(8).Fill(theme.Panel).Grow(),
	).Gap(14).Across(w.Stretch).Grow()
}

func (v *View) controls(d *draft) w.Node {
	covers := []form.Option{{Value: latest, Label: "The latest session"}, {Value: all, Label: "The whole campaign"}, {Value: days, Label: "Some days"}}
	sessions := v.Campaign().Sessions
	for i := len(sessions) - 1; i >= 0; i-- {
		covers = append(covers, form.Option{Value: strconv.Itoa(i + 1), Label: fmt.Sprintf("Session %d %s", i+1, sessions[i].Title)})
	}
	readers, ids := []form.Option{{Value: model.ID{}.String(), Label: "The whole party"}}, map[string]model.ID{}
	for _, ch := range summary.Players(v.known()) {
		readers, ids[ch.ID.String()] = append(readers, form.Option{Value: ch.ID.String(), Label: ch.Name}), ch.ID
	}
	scope, _ := v.scope()
	copyLabel := "Copy as text"
	if len(d.messages) > 1 {
		copyLabel = fmt.Sprintf("Copy part %d of %d", d.copied+1, len(d.messages))
	}
	pdf := v.options.Format == export.PDF
	reader := v.known().Member(v.reader)
	return w.Column(
		w.Heading("Summary of"),
		forms.Dropdown(v.Win, covers, v.covers, func(value string) { v.covers = value }).Named("Covers"),
		w.If(v.covers == days, w.Flow(v.days.Days(v.Desk)...)),
		forms.Dropdown(v.Win, readers, scope.For.String(), func(id string) { v.reader = ids[id] }).Named("Reader"),
		w.If(reader != nil && !v.Discreet(), w.Quiet("scroll-text", "A note for them alone…", func() { forms.Offer(v.Desk, forms.For(v.Desk, "note", nil, "for", reader.Name)) })),
		w.If(len(sessions) > 0, w.Quiet("pencil", "Title and recap…", func() { v.editSession(cmp.Or(scope.Session, len(sessions))) })),
		w.Primary(copyLabel, v.copyNext).Size(0, 38).Named("Copy the summary"),
		w.Row(w.Heading("As a file")).Inset(8, 0, 0, 0),
		w.Flow(w.Each(export.Formats, func(f export.Format) w.Node {
			return w.Pick("", formatNames[f], f == v.options.Format, func() { v.options.Format = f }).Pad(0, 8)
		})...).Gap(4),
		w.If(pdf, w.Flow(
			w.Switch("US Letter", v.options.Letter, func() { v.options.Letter = !v.options.Letter }),
			w.Switch("A page each", v.options.Sheets, func() { v.options.Sheets = !v.options.Sheets }),
		)),
		w.Button("download", "Save this summary…", v.saveOne), w.Button("users", "Write every player's file…", v.saveEach),
		w.Button("calendar-days", "Printable calendar…", v.offerCalendars),
		w.Row(w.Heading("At the table")).Inset(8, 0, 0, 0),
		w.Button("monitor", "Player screen", v.PlayerScreen),
		w.Row(w.Heading("For you, secrets included")).Inset(8, 0, 0, 0),
		w.Button("file-text", "CSV and JSON…", v.forTheGM),
	).Gap(6)
}

var formatNames = map[export.Format]string{export.HTML: "HTML", export.PDF: "PDF", export.Markdown: "Markdown", export.Text: "Text"}

func (v *View) editSession(number int) {
	s := v.Campaign().Sessions[number-1]
	f := forms.For(v.Desk, "session", nil, "number", strconv.Itoa(number), "title", s.Title, "recap", s.Recap)
	f.Title = "Session " + strconv.Itoa(number)
	forms.Offer(v.Desk, f)
}
