package widgets

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
)

func (e *boxElement) measure(width float32) fyne.Size {
	if e.measured == width {
		return e.size
	}
	outer := min(width, cmp.Or(e.width, e.widest, width))
	inner := max(0, outer-e.left-e.right)
	var content fyne.Size
	switch e.direction {
	case column:
		content.Height = e.gaps()
		for _, kid := range e.shown {
			s := kid.measure(inner)
			content = fyne.NewSize(max(content.Width, s.Width), content.Height+s.Height)
		}
	case row:
		content.Width = e.gaps()
		for i, w := range e.widths(inner) {
			s := e.shown[i].measure(w)
			content = fyne.NewSize(content.Width+s.Width, max(content.Height, s.Height))
		}
	case flow:
		content = e.wrap(inner, func(element, fyne.Position, fyne.Size) {})
	}
	e.measured = width
	e.size = fyne.NewSize(min(outer, cmp.Or(e.width, content.Width+e.left+e.right)), max(e.height, content.Height+e.top+e.bottom))
	return e.size
}

func (e *boxElement) gaps() float32 { return e.gap * float32(max(0, len(e.shown)-1)) }

// widths shares out a row. Text is measured last, so that it is what gives way.
func (e *boxElement) widths(width float32) []float32 {
	widths, left := make([]float32, len(e.shown)), width-e.gaps()
	var shares float32
	for _, last := range []bool{false, true} {
		for i, kid := range e.shown {
			if yields(kid) != last {
				continue
			}
			if shares += kid.grow(); kid.grow() == 0 {
				widths[i] = kid.measure(max(0, left)).Width
				left -= widths[i]
			}
		}
	}
	for i, kid := range e.shown {
		if kid.grow() > 0 {
			widths[i] = whole(max(0, left) * kid.grow() / shares)
			left, shares = left-widths[i], shares-kid.grow()
		}
	}
	return widths
}

func yields(e element) bool {
	_, text := e.(*textElement)
	box, isBox := e.(*boxElement)
	return text || isBox && box.yields
}

// offset is where something of one length starts within another.
func (a Alignment) offset(length, within float32) float32 {
	switch a {
	case Centre:
		return max(0, within-length) / 2
	case End:
		return max(0, within-length)
	}
	return 0
}

func (e *boxElement) placeRow(at fyne.Position, size fyne.Size, objects *[]fyne.CanvasObject) {
	widths, used := e.widths(size.Width), e.gaps()
	for _, w := range widths {
		used += w
	}
	at.X += e.along.offset(used, size.Width)
	across := cmp.Or(e.across, Centre)
	for i, kid := range e.shown {
		height := size.Height
		if across != Stretch {
			height = min(height, kid.measure(widths[i]).Height)
		}
		kid.place(at.AddXY(0, across.offset(height, size.Height)), fyne.NewSize(widths[i], height), objects)
		at.X += widths[i] + e.gap
	}
}

// heights shares out a column, and returns what is left over.
func (e *boxElement) heights(size fyne.Size) (heights []float32, left float32) {
	heights, left = make([]float32, len(e.shown)), size.Height-e.gaps()
	var growing []int
	var shares float32
	for i, kid := range e.shown {
		if kid.grow() > 0 {
			growing, shares = append(growing, i), shares+kid.grow()
		}
		if kid.grow() == 0 || e.packed {
			heights[i] = kid.measure(size.Width).Height
		}
		if kid.grow() == 0 {
			left -= heights[i]
		}
	}
	slices.SortStableFunc(growing, func(a, b int) int { return cmp.Compare(heights[a]/e.shown[a].grow(), heights[b]/e.shown[b].grow()) })
	for _, i := range growing {
		share := whole(max(0, left) * e.shown[i].grow() / shares)
		if !e.packed || share < heights[i] {
			heights[i] = share
		}
		left, shares = left-heights[i], shares-e.shown[i].grow()
	}
	return heights, left
}

func (e *boxElement) placeColumn(at fyne.Position, size fyne.Size, objects *[]fyne.CanvasObject) {
	heights, left := e.heights(size)
	at.Y += e.along.offset(0, left)
	across := cmp.Or(e.across, Stretch)
	for i, kid := range e.shown {
		s := fyne.NewSize(size.Width, heights[i])
		if across != Stretch {
			s.Width = kid.measure(size.Width).Width
		}
		kid.place(at.AddXY(across.offset(s.Width, size.Width), 0), s, objects)
		at.Y += s.Height + e.gap
	}
}

// wrap breaks a flow into lines, aligns each child on its line, and returns the size of it all.
func (e *boxElement) wrap(width float32, each func(element, fyne.Position, fyne.Size)) (total fyne.Size) {
	for kids := e.shown; len(kids) > 0; {
		n, line := 0, fyne.NewSize(-e.gap, 0)
		for ; n < len(kids); n++ {
			s := kids[n].measure(width)
			if n > 0 && line.Width+e.gap+s.Width > width {
				break
			}
			line = fyne.NewSize(line.Width+e.gap+s.Width, max(line.Height, s.Height))
		}
		x := e.along.offset(line.Width, width)
		for _, kid := range kids[:n] {
			s := kid.measure(width)
			each(kid, fyne.NewPos(x, total.Height+cmp.Or(e.across, Centre).offset(s.Height, line.Height)), s)
			x += s.Width + e.gap
		}
		if total, kids = fyne.NewSize(max(total.Width, line.Width), total.Height+line.Height), kids[n:]; len(kids) > 0 {
			total.Height += e.lineGap
		}
	}
	return total
}
