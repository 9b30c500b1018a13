package watch_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

func TestOneKeyPlaysAWatchAndOneUndoesIt(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ada","str":9,"agi":8,"wit":10,"health":3,"items":{"ration":2,"water":2,"camping kit":1}`)
	gm.Press(uitest.Play, uitest.Play)
	gm.Sees("This watch: day rest", "Ada's health rises to 9.", "1 ration eaten, 1 left.")
	gm.Press(uitest.Play)
	gm.Sees("day 2", "Undo day rest", "9 / 9")
	gm.Press(uitest.Undo)
	gm.Sees("day 1", "3 / 9", "Undid day rest.")
}

const ada = `"name":"Ada","str":9,"agi":8,"wit":10`

func TestTypedDiceAreUsedAndABadFaceStopsPlay(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada)
	gm.Tap("Everyone: forage")
	gm.Sees("25% for food, 0.25 rations.")
	gm.Fill("Ada's foraging", "9")
	gm.Sees("A d8 can't show 9.")
	gm.Press(uitest.Play)
	if now := gm.Party().Now; now != 0 {
		t.Fatalf("a mistyped die was played past: the time is %d", now)
	}
	gm.Fill("Ada's foraging", "2")
	gm.Sees("Ada finds mushrooms: 1 ration.")
	gm.Press(uitest.Play)
	if n := gm.Party().Held("dubious ration"); n != 1 {
		t.Errorf("the party has %d dubious rations, want 1", n)
	}
}

func TestThePlayersChooseWhoGoesHungry(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada)
	gm.Given("add", `"name":"Bram","str":7,"agi":8,"wit":9`)
	gm.Given("give", `"items":{"ration":1,"water":2,"camping kit":2}`)
	gm.Tap("Everyone: rest")
	gm.Sees("1 ration for 2 mouths. Who goes hungry?", "Bram goes hungry.")
	gm.Press(widgets.Key(fyne.KeyT).Shifted(), widgets.Bare(fyne.KeySpace))
	gm.Sees("Ada goes hungry.")
	gm.Press(uitest.Play)
	gm.Sees("Ada's STR fell from 9 to 8 (hunger).")
}

func TestARollThatWouldKillStopsAndAsks(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("house-rules", `"toml":"foraging.dubious_sick = 4"`)
	gm.Given("add", `"name":"Ada","str":9,"agi":1,"wit":10,"items":{"dubious ration":1,"water":1,"camping kit":1}`)
	gm.Tap("Everyone: rest")
	gm.Misses("would die")
	gm.Press(uitest.Play)
	gm.Sees("This needs your answer.", "Ada would die (AGI at 0).")
	gm.Tap("Spends an omen")
	gm.Fill("Ada's injury", "5")
	gm.Press(uitest.Play)
	if ch := gm.Party().Named("Ada"); ch.Dead || !ch.Is("Arm injury") || gm.Party().Now == 0 {
		t.Errorf("Ada should have lived through the watch with a bad arm: %+v", ch)
	}
}

func TestAnOmenBuysARerollOnTheSheet(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada)
	gm.Tap("Everyone: forage")
	gm.Fill("Ada's foraging, die 1", "8")
	gm.Tap("Omen re-roll")
	gm.Fill("Ada's foraging, die 2", "1")
	gm.Sees("Ada's omens fall to 1.", "Ada finds fruit and greens")
}

func TestARefusalNamesItsCauseAndOffersTheOverride(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada)
	gm.Tap("Settlement", "Everyone: forage")
	gm.Sees("There is no foraging in a settlement.", "Can't be played yet")
	gm.Tap("Overrule")
	gm.Fill("Ada's foraging", "1")
	gm.Press(uitest.Play)
	gm.Tap("Journal")
	gm.Sees("Ruling for Ada: went ahead although there is no foraging in a settlement.")
}

func TestANeedIsOverruledForOneCharacterAndOneTime(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada+`,"items":{"water":2,"camping kit":1}`)
	gm.Tap("Everyone: rest")
	gm.Sees("Ada goes hungry.")
	gm.Tap("Overrule for one character", "Ada", "Met for free", "Done")
	gm.Sees("Ada, food: met")
	gm.Misses("goes hungry")
	gm.Press(uitest.Play)
	gm.Tap("Everyone: rest")
	gm.Sees("Ada goes hungry.")
}

func TestChecksCanBeDeclaredAndWoundsAreOfferedForTending(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	gm.Given("add", `"name":"Cole","max_hp":20,"hd":3`)
	gm.Given("wound", `"who":"Cole","severity":"minor"`)
	gm.Tap("Everyone: sleep", "Interrupted")
	gm.Sees("WIL check to rest Cole Tend")
	gm.Tap("Pass", "Cole: tend", "Minor")
	gm.TapLast("Pass")
	gm.Sees("Cole's minor wound heals.")
	gm.Press(uitest.Play)
	gm.Sees("18 / 20")
}

func TestLongerRestsAreLabelledWithTheirLengthAndPreviewedWithTheirCost(t *testing.T) {
	gm := uitest.Empty(t, "combined")
	gm.Given("add", `"name":"Cole","max_hp":20,"hd":3,"coins":64`)
	gm.Given("add", `"name":"Dara","max_hp":20,"hd":3,"coins":10`)
	gm.Tap("Longer…")
	gm.Sees("Extended rest (8 hours)", "Full day's rest (24 hours)", "Full rest (7 days)", "A full rest needs a settlement.")
	gm.Press(uitest.Escape)
	gm.Tap("Settlement", "Longer…", "Full rest (7 days)")
	gm.Sees("Dara has 10ʂ of the 64ʂ for a full rest.")
	gm.Tap("Overrule")
	gm.Sees("Lodging, for a full rest: 64ʂ.")
	gm.Press(uitest.Enter)
	gm.Sees("day 8", "Undo full rest")
}

func TestTheOddsDontLendAKitWhoseOwnerIsForagingToo(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada+`,"items":{"trapping kit":1}`)
	gm.Given("add", `"name":"Bram","str":7,"agi":8,"wit":9`)
	gm.Tap("Bram's activity", "Forage")
	gm.Sees("Bram's foraging. 50% for food")
	gm.Tap("Everyone: forage")
	gm.Sees("Ada's foraging. 50% for food", "Bram's foraging. 25% for food")
}

func TestTheDyingAreSeenToFromTheSheet(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada+`,"health":2`)
	gm.Given("damage", `"who":"Ada","amount":2`)
	gm.Tap("Ada")
	gm.Misses("Give or take")
	gm.Tap("Spend an omen: Ada")
	gm.Type("1")
	gm.Press(uitest.Enter)
	gm.Sees("1 / 9", "Play this watch")
}

func TestADeathInThePreviewStopsTheKeyOnceAndIsThenAnnounced(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ada","str":9,"agi":1,"wit":10`)
	gm.Press(uitest.Play, uitest.Play, uitest.Play)
	if gm.Sees("This needs your answer.", "What will happen Ada dies"); gm.Party().Named("Ada").Dead {
		t.Fatal("Ada died of a key pressed by habit")
	}
	gm.Press(uitest.Play)
	if notice := gm.Shell().Notice.Text; notice != "Ada died (AGI at 0)." {
		t.Errorf("the notice is %q", notice)
	}
}

func TestTheKeyThatPlaysSavesANoteThatIsBeingTyped(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Fill("Jot a note", "Rain")
	gm.Press(uitest.Play)
	gm.Sees("Undo note")
}

func TestUndoBringsTheWatchBackWithItsOrdersAndDice(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada)
	gm.Tap("Everyone: forage")
	gm.Fill("Ada's foraging", "2")
	gm.Press(uitest.Play)
	gm.Sees("This watch: travel")
	gm.Press(uitest.Undo)
	gm.Sees("This watch: foraging", "Ada finds mushrooms")
}

func TestHPOrFatigueIsOfferedWhenBothWouldHelp(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	gm.Given("add", `"name":"Cole","max_hp":20,"hp":4,"hd":3,"fatigue":2`)
	gm.Tap("Everyone: sleep")
	gm.Sees("Cole HP Fatigue", "Cole's fatigue falls to Winded.")
	gm.Tap("Cole: rest for HP", "Pass")
	gm.Sees("Cole's HP rises to 7.")
}

func TestAStoppedFullRestGoesOnFromTheSheet(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", ada+`,"coins":64`)
	gm.Given("place", `"name":"Oakby","settlement":true`)
	gm.Given("event", `"title":"Caravan","date":"17 Harvest","stop":true`)
	gm.Given("full-rest", "")
	gm.Tap("Go on with the full rest")
	gm.Press(uitest.Enter)
	gm.Sees("day 8")
}

func TestAHiddenQuestionThatStopsPlaySaysWhereToLook(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Spy","str":9,"agi":1,"wit":10,"secret":true`)
	gm.Press(widgets.Bare(fyne.KeyF2), uitest.Play, uitest.Play, uitest.Play)
	gm.Sees("Show the secrets to see what this waits for.")
	gm.Misses("Spy")
}

func TestARotaIsSetFromTheNightsSheetAndHoldsEveryNight(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	gm.Given("add", `"name":"Cole","max_hp":20,"hd":3`)
	gm.Press(uitest.Play, uitest.Play, uitest.Play, uitest.Play)
	gm.Tap("Guard rota", "Cole")
	gm.Press(uitest.Enter, uitest.Play)
	gm.Sees("Cole's CON check for lost sleep.", "Needs 12 or more (10 + lost sleep 2; 45%)", "Cole 02:00 to 06:00")
	gm.Press(uitest.Play)
	gm.Sees("day 2", "This watch: travel")
	gm.Press(uitest.Play, uitest.Play, uitest.Play, uitest.Play)
	gm.Sees("Cole 22:00 to 02:00")
}

func TestADelveShowsItsLightsItsChecksAndWhatIsRunningOut(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	gm.Given("add", `"name":"Cole","max_hp":20,"items":{"torch":2}`)
	gm.Given("table", `"name":"Crypt","text":"1-6 Ghouls"`)
	gm.Given("place", `"name":"Barrow","table":"Crypt"`)
	gm.Given("condition", `"who":"Cole","name":"Bless","minutes":70`)
	gm.Given("event", `"title":"The tide","text":"It floods the stairs.","date":"14 Harvest 1204","watch":"midday"`)
	gm.Tap("Turns", "Light Cole's torch")
	gm.Press(uitest.Play, uitest.Play)
	gm.Sees("Turn 3", "20 minutes in turns.", "Cole's torch 40 minutes", "1 torch more to hand: light until 08:00.", "Bless, on Cole 5 turns", "The tide 22 turns")
	gm.Fill("The party's encounter check", "1")
	gm.Sees("Encounter: Ghouls.")
	gm.Press(uitest.Play)
	gm.Tap("Longer…", "Several turns")
	gm.Type("2")
	gm.Press(uitest.Enter)
	gm.Sees("Turn 6")
	gm.Tap("Watches")
	gm.Press(uitest.Play)
	gm.Sees("The tide It floods the stairs.")
	gm.Open(gm.Table().Path())
	gm.Sees("Turn 6", "Light Cole's torch")
}
