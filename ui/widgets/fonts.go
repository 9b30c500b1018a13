package widgets

// WhileLoadingFonts runs work that measures no text, and meanwhile has Fyne parse
// the fonts, which takes about as long as connecting to the display.
func WhileLoadingFonts(work func()) {
	loaded := make(chan struct{})
	go func() {
		defer close(loaded)
		for _, l := range []Label{Text(""), Text("").Bold(), Title("", 14)} {
			l.extent("a")
		}
	}()
	work()
	<-loaded
}
