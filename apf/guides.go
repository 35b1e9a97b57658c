package apf

import "camon/geom"

// Guides returns each present subject's box on screen beside the wanted one, at the latest tick.
func (c *Controller) Guides() []Guide {
	if !c.attend() {
		return nil
	}
	view := c.behavior.situation.View
	c.behavior.outline(&view)
	guides := make([]Guide, len(c.behavior.cast))
	for i, m := range c.behavior.cast {
		guides[i] = m.guide(&view)
	}
	return guides
}

func (m *member) guide(view *geom.Frame) Guide {
	guide := Guide{Subject: m.Name, Box: m.Box, InFront: m.outline.Depth > 0, Present: screenRect(view, m.outline)}
	x, y := guide.Present.middle()
	if place := m.ScreenPosition; place != nil {
		x, y = m.wantedX(view), place.Y
		guide.DeadZone = rectRound(x, y, 2*place.Tolerance, 2*place.Tolerance)
	}
	scale := 1.0
	if m.ProjectionSize != nil {
		scale = m.ProjectionSize.Size / view.Size(m.outline)
	}
	guide.Wanted = rectRound(x, y, scale*(guide.Present.Right-guide.Present.Left), scale*(guide.Present.Bottom-guide.Present.Top))
	return guide
}

func screenRect(view *geom.Frame, outline geom.Outline) Rect {
	across, up := outline.Span[0], outline.Span[1]
	return rectRound(0.5-view.Shift[0]+across.Middle()/view.Tan[0]/2, 0.5+view.Shift[1]-up.Middle()/view.Tan[1]/2, across.Width()/view.Tan[0]/2, up.Width()/view.Tan[1]/2)
}

func rectRound(x, y, width, height float64) Rect {
	return Rect{Left: x - width/2, Top: y - height/2, Right: x + width/2, Bottom: y + height/2}
}

func (r Rect) middle() (x, y float64) { return (r.Left + r.Right) / 2, (r.Top + r.Bottom) / 2 }
