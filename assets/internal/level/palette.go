package level

import "camon/assets/internal/model"

var (
	vermilion = model.Hex(0xd2452c)
	plaster   = model.Hex(0xe8dac0)
	timber    = model.Hex(0x5e3d2c)
	plank     = model.Hex(0xb5824f)
	charcoal  = model.Hex(0x38363f)
	gold      = model.Hex(0xe3b341)
	slate     = model.Hex(0x51677d)
	copper    = model.Hex(0x4f9488)
	indigo    = model.Hex(0x34477f)
	tatami    = model.Hex(0xc4bd7c)

	stone     = model.Hex(0xa5a29a)
	flagstone = model.Hex(0xaea89c)
	bluestone = model.Hex(0x7f8894)
	grout     = model.Hex(0x8a8072)
	sand      = model.Hex(0xceb68e)
	water     = model.Hex(0x4aa3b0)

	grass   = model.Hex(0x7fa648)
	meadow  = model.Hex(0xa3b653)
	hedge   = model.Hex(0x5f8a36)
	needles = model.Hex(0x3a6f4c)
	blossom = model.Hex(0xf2adc0)
	maple   = model.Hex(0xe0702e)
	bark    = model.Hex(0x654638)

	// flame is for lanterns, paper for screens with daylight behind them, and
	// lamplit for what would otherwise be grey in the shade of a roof.
	flame   = model.Material{Name: "Flame", Glow: model.Hex(0xffb45e)}
	paper   = model.Material{Name: "Paper", Glow: model.Hex(0x7d6a4c)}
	lamplit = model.Material{Name: "Lamplit", Glow: model.Hex(0x584020)}
)

// decal is how far a painted detail stands off its surface: enough that a
// 24-bit depth buffer tells the two apart from across the level.
const decal = 0.012
