package roster_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/model"
	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

const ada = `"name":"Ada","str":9,"agi":8,"wit":10`

func TestBadInputIsNamedBesideItsFieldAndChangesNothing(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada)
	gm.Tap("Character")
	gm.Press(uitest.Enter)
	gm.Sees("Name This can't be empty.")
	gm.Fill("Name", "ada")
	gm.Fill("STR", "20")
	gm.Fill("AGI", " 7 ")
	gm.Fill("WIT", "8")
	gm.Fill("Purse", "-3")
	gm.Press(uitest.Enter)
	gm.Sees("-3ʂ is less than nothing.")
	gm.Fill("Purse", "1,5")
	gm.Sees("There is already someone called Ada.")
	gm.Fill("Name", "Bram")
	gm.Sees("20 is outside the range 1 to 19.")
	if n := len(gm.Party().Members); n != 1 {
		t.Fatalf("the roster has %d characters, want 1", n)
	}
	gm.Fill("STR", "10")
	gm.Fill("Carries", "2 Rations, rope")
	gm.Tap("ration")
	gm.Press(uitest.Enter)
	if pack := gm.Party().Named("Bram").Pack; pack.Coins.Number() != 1.5 || pack.Held("ration") != 3 || pack.Held("rope") != 1 {
		t.Errorf("Bram's pack is %+v", pack)
	}
}

func TestANumberExplainsItselfAndIsCorrectedWhereItStands(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Bram's STR")
	gm.Sees("STR 7 of 10", "A wight's touch: -3 (day 3)", "a full rest")
	gm.Type("+2")
	gm.Fill("Reason", "the priest")
	gm.Press(uitest.Enter)
	gm.Sees("9 /10", "now 9, was 7. (the priest)")
}

func TestHealingTheDyingAsksForTheInjury(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada+`,"health":3`)
	gm.Tap("Ada's Health")
	gm.Type("5")
	gm.Press(uitest.Enter)
	gm.Sees("Dying", "Can't be played yet")
	gm.Tap("Ada's Health")
	gm.Type("+2")
	gm.Press(uitest.Enter)
	gm.Sees("Ada's injury.")
	gm.Type("5")
	gm.Press(uitest.Enter)
	gm.Sees("Arm injury · until full rest", "2 / 9")
}

func TestAnImpossibleActionSaysWhy(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	gm.Given("add", `"name":"Cole","max_hp":20,"hp":5,"hd":3,"fatigue":4`)
	gm.Tap("Cole", "Recover")
	gm.Sees("8 / 20", "Useless")
	gm.Tap("Recover")
	gm.Sees("Cole is Useless.", "Overrule")
}

func TestATimedConditionShowsWhatIsLeftAndCanBeEnded(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada)
	gm.Given("condition", `"who":"Ada","name":"Deaf","watches":4`)
	gm.Sees("Deaf · 1 day 1 watch")
	gm.Press(uitest.Play, uitest.Play)
	gm.Tap("Deaf · 2 watches", "End it")
	if gm.Party().Named("Ada").Is("Deaf") {
		t.Error("Ada is still Deaf")
	}
}

func TestAThingIsHandedOverInOneGesture(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada)
	gm.Given("give", `"items":{"ration":5}`)
	gm.Drag("5 rations", "Ada")
	gm.Tap("4 rations")
	gm.Type("3")
	gm.Tap("Ada")
	if own, stock := gm.Party().Named("Ada").Pack.Held("ration"), gm.Party().Stock.Held("ration"); own != 4 || stock != 1 {
		t.Errorf("Ada has %d and the stock %d, want 4 and 1", own, stock)
	}
}

func TestStockingUpBuysAtListPrice(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada)
	gm.Given("give", `"coins":20`)
	gm.Tap("Food", "Stock up")
	gm.Sees("with only 20ʂ to hand")
	gm.Type("3")
	gm.Press(uitest.Enter)
	gm.Sees("Food 3 · 3 days", "Water 3 · 3 days", "Purse 5ʂ")
}

func TestPlacesAreMadeChangedAndReturnedTo(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Tap("Place", "New place")
	gm.Type("Ford")
	gm.Tap("Fishing")
	gm.Press(uitest.Enter)
	gm.Tap("Drinking water", "Place", model.FirstPlace, "Place", "Ford")
	if got, want := gm.Shell().Scene().Place(), (model.Place{Thing: model.Thing{ID: gm.Party().Place}, Name: "Ford", Traits: model.TraitsOf("fishing", "drinkable")}); got != want {
		t.Errorf("the party is at %+v, want %+v", got, want)
	}
}

func TestCharactersAreEditedRetiredAndRemoved(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada)
	gm.Press(widgets.Bare(fyne.KeyDown), widgets.Key(fyne.KeyE))
	gm.Fill("Name", "Ada Thorn")
	gm.Tap("More…", "Bushcraft")
	gm.Press(uitest.Enter)
	gm.Sees("Ada Thorn", "Skills: bushcraft")
	gm.Tap("Retire")
	gm.Sees("1 retired")
	gm.Tap("Those who take no part")
	gm.Sees("Retired")
	gm.Tap("Remove from the roster")
	gm.Sees("Nobody is here yet", "Undo removing Ada Thorn")
}

func TestPastedCellsArePreviewedAndAddedAsOneStep(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	fyne.CurrentApp().Clipboard().SetContent("Name\tSTR\tAGI\tWIT\tHair\nAda\t9\t8\t10\tred\nBram\t7\t8\t9\tnone\n")
	gm.Tap("Import from a spreadsheet", "Paste copied cells")
	gm.Sees("Hair", "Bram", "STR 7")
	gm.Tap("Add 2 characters")
	gm.Sees("Ada", "Bram")
	gm.Press(uitest.Undo)
	gm.Sees("Nobody is here yet")
}

func TestEnterInADialogGoesOnToAFollowUpDie(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada+`,"health":0`)
	gm.Tap("Ada's Health")
	for _, text := range []string{"+2", "4", "3"} {
		gm.Type(text)
		gm.Press(uitest.Enter)
	}
	gm.Sees("5 /8", "Hobbled")
}

func TestATimedConditionTakesFourKeysAndAMenuTakesALetter(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada)
	gm.Press(widgets.Bare(fyne.KeyDown), widgets.Bare(fyne.KeyRight), widgets.Bare(fyne.KeyF), uitest.Enter)
	gm.Sees("This watch: foraging")
	gm.Steps = 0
	gm.Press(widgets.Key(fyne.KeyI))
	gm.Type("Deaf")
	gm.Press(uitest.Tab, uitest.Tab)
	gm.Type("2")
	gm.Press(uitest.Enter)
	if gm.Sees("Deaf · 2 watches"); gm.Steps != 4 {
		t.Errorf("it took %d keys", gm.Steps)
	}
}

func TestTheLatestLinesNameTheCauseWhenManyNumbersFall(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Given("watch", `"all":"travel","dice":["pass"]`)
	gm.Sees("Turnip pushed on without rest.")
	gm.Misses("Turnip's WIT fell")
}

func TestThePurseSaysWhetherANumberSetsOrChangesIt(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Purse")
	for typed, verb := range map[string]string{"40": "Set to 40", "+40": "Add 40", "-40": "Take 40"} {
		gm.Fill("Amount", typed)
		gm.Sees(verb + " · Enter")
	}
}

func TestANewPlaceNeverTakesAKnownOnesName(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Place", "New place")
	gm.Type("oakby")
	gm.Press(uitest.Enter)
	gm.Sees("There is already a place called Oakby.")
}

func TestSeveralAreBenchedSplitOffAndForecastTogether(t *testing.T) {
	gm := uitest.Sample(t, "fatigue")
	gm.Tap("Select Dara", "Select Ilse", "Bench the selected")
	gm.Sees("2 benched")
	gm.Misses("Hedge witch")
	gm.Tap("Those who take no part", "Call back Ilse")
	gm.Sees("1 benched")
	gm.Press(uitest.Undo, uitest.Undo)
	gm.Tap("Select Dara", "Select Ilse", "Forecast the selected")
	gm.Sees("They take their followers")
	gm.Tap("Roster", "Split off the selected")
	gm.Type("Scouts")
	gm.Press(uitest.Enter)
	if p := gm.Party(); p.Name != "Scouts" || len(p.Members) != 2 {
		t.Errorf("the window follows %s, of %d", p.Name, len(p.Members))
	}
}
