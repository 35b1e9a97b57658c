package hud

import "image/color"

// matte blacks out what lies outside a centred frame of some width ÷ height. Zero leaves all of the picture.
func (p pen) matte(picture Rect, aspect float64) {
	if aspect <= 0 {
		return
	}
	black := color.NRGBA{A: 255}
	side, top := (picture.W-picture.H*aspect)/2, (picture.H-picture.W/aspect)/2
	if side >= 1 {
		p.Panel(picture.X, picture.Y, side, picture.H, 0, black)
		p.Panel(picture.right()-side, picture.Y, side, picture.H, 0, black)
	}
	if top >= 1 {
		p.Panel(picture.X, picture.Y, picture.W, top, 0, black)
		p.Panel(picture.X, picture.bottom()-top, picture.W, top, 0, black)
	}
}
