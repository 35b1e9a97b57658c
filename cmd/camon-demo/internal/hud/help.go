package hud

// helpLine names keys as a US keyboard does. Any word of one letter in it is taken for a key.
type helpLine struct{ keys, action string }

type helpSection struct {
	name  string
	lines []helpLine
}

var helpColumns = [][]helpSection{{
	{"Play (F7)", []helpLine{
		{"Mouse", "Look; Esc frees the pointer"},
		{"W A S D", "Run; Shift sprints"},
		{"Space", "Jump"},
		{"X or Ctrl", "Crouch"},
		{"Right or F", "Aim; E swaps shoulder"},
		{"Q", "Lock on (or middle click)"},
		{"Y", "Talk to a robot"},
		{"B", "Spring arm, and back"},
		{"Home", "Back to the start"},
	}},
	{"Choose a camera", []helpLine{
		{"F1 … F6", "Classic cameras"},
		{"C", "The next of them"},
		{"1 … 9, 0", "Profiles"},
		{"[  ]", "Pages of profiles"},
		{"Tab", "The next target"},
		{"F8", "The director"},
		{"I", "Intro"},
		{"T", "Guided tour"},
	}},
}, {
	{"With any other camera", []helpLine{
		{"W  S", "Walk; Shift runs"},
		{"A  D", "Turn left, right"},
		{"Left drag", "Move the eye round"},
		{"Arrows", "Move the eye round"},
		{"Right drag", "Turn the aim"},
		{"Ctrl + arrows", "Turn the aim"},
		{"Wheel", "Dolly"},
		{"PgUp  PgDn", "Dolly"},
		{"B", "A profile by the 2009 paper"},
	}},
	{"Free camera (F6)", []helpLine{
		{"J  L", "Slide left, right"},
		{"R  F", "Rise, sink"},
		{"Q  E", "Roll"},
		{"Z  X", "Zoom in, out"},
		{"Right button", "Hold to fly with W A S D"},
	}},
}, {
	{"Show", []helpLine{
		{"V", "Field view"},
		{"G", "Framing guides"},
		{"M", "Map"},
		{"O", "Sliders"},
		{"U", "Overlay on, off"},
		{"F11", "Full screen"},
	}},
	{"More", []helpLine{
		{"F9", "The last 20 s, as a film"},
		{"K", "Save this view as a profile"},
		{"F12", "Screenshot"},
		{"P", "Pause the world"},
		{",  .", "One step back, on"},
		{"-  =", "Previous, next shot"},
		{"Esc", "Quit, if the pointer is free"},
	}},
	{"By the pointer", []helpLine{
		{"F10", "Viewer, strategy; F fits"},
	}},
}}

const helpFooter = "Drop a .glb level or character, or an .xml profile, on the window.  A gamepad works too."

func (p pen) help(screen Rect) {
	const columnWidth, keysWidth, rows = 270.0, 92.0, 19
	card := centered(screen.center(), float64(len(helpColumns))*columnWidth+4*padding, (rows+4)*row+2*padding)
	p.fill(card, slate)
	inside := card.inset(2 * padding)
	p.left(inside.X, inside.Y, title, "Keys")
	p.right(inside.right(), inside.Y, small, p.keys.spell("H closes"))
	for i, column := range helpColumns {
		x, y := inside.X+float64(i)*columnWidth, inside.Y+row*1.5
		for _, section := range column {
			p.left(x, y, heading, section.name)
			for _, line := range section.lines {
				y += row
				p.left(x, y, body.in(accent), p.keys.spell(line.keys))
				p.left(x+keysWidth, y, quiet, p.keys.spell(line.action))
			}
			y += row * 1.6
		}
	}
	p.left(inside.X, inside.bottom(), small, helpFooter)
}
