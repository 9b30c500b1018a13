package model

// Batch is several commands as one step of undo, such as the same blow to each of four.
type Batch struct {
	Bare
	Commands []Command
}

// Run runs each as if it were alone. The first names the whole.
func (b *Batch) Run(t *Turn) {
	label, hidden := "", t.hidden
	for i, c := range b.Commands {
		t.hidden, t.source = hidden, Thing{}
		if c.Run(t); i == 0 {
			label = t.Label
		}
	}
	t.Label = label
}

// Hiding finds how a command can be kept from the players, if it can. A batch can be if all of it can.
func Hiding(c Command) (how Hideable, can bool) {
	batch, several := c.(*Batch)
	if !several {
		how, can = c.(Hideable)
		return how, can
	}
	for _, part := range batch.Commands {
		if how, can = Hiding(part); !can {
			break
		}
	}
	return how, can
}
