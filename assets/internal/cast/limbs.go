package cast

import "camon/assets/internal/model"

// fists returns both hands, loosely closed, with the thumbs forward.
func fists(glove, fingers model.Color, size float64) model.Mesh {
	palm := model.Loft(model.Chamfered(0.5),
		model.Cut(0.015, 0.026, 0.032, glove),
		model.Cut(-0.035, 0.036, 0.05, glove),
		model.Cut(-0.075, 0.041, 0.053, fingers).At(-0.003, 0),
		model.Cut(-0.115, 0.028, 0.042, fingers).At(-0.012, 0),
	)
	thumb := model.Tube(model.Round(5),
		model.Disc(-0.02, 0.02, glove).At(-0.008, 0.03),
		model.Disc(-0.05, 0.02, fingers).At(-0.016, 0.06),
		model.Disc(-0.09, 0.013, fingers).At(-0.026, 0.058),
	)
	wrist := humanoid()[hand].At
	return bothSides(rigid(hand, palm.Smoothed(), thumb.Smoothed()).Scaled(size, size, size).Moved(wrist.X, wrist.Y, wrist.Z))
}

// shoes returns both feet: soft boots on soles from heelReach to toeReach.
func shoes(upper, sole model.Color) model.Mesh {
	const middle, half = (toeReach - heelReach) / 2, (toeReach + heelReach) / 2
	shoe := model.Loft(model.Chamfered(0.45),
		model.Cut(0, 0.056, half, sole).At(0, middle),
		model.Cut(0.022, 0.058, half, upper).At(0, middle),
		model.Cut(0.062, 0.05, half-0.015, upper).At(0, middle-0.01).Sloped(-0.08),
		model.Cut(0.1, 0.044, 0.058, upper).At(0, 0.004),
		model.Cut(0.15, 0.04, 0.043, upper),
	)
	return bothSides(rigid(foot, shoe.Smoothed().Moved(legSpread, 0, 0)))
}

// lapels returns the crossed collar of a jacket, left over right, and the shirt inside it.
func lapels(jacket model.Mesh, collar, shirt model.Color) model.Mesh {
	const width = 0.04
	vee := model.Join(
		model.Figure([2]float64{0, 1.24}, [2]float64{0.045, 1.3}, [2]float64{0, 1.3}).Sheet(shirt),
		model.Figure([2]float64{0, 1.3}, [2]float64{0.045, 1.3}, [2]float64{0.07, 1.35}, [2]float64{0, 1.35}).Sheet(shirt),
		model.Figure([2]float64{0, 1.35}, [2]float64{0.07, 1.35}, [2]float64{0.07, 1.405}, [2]float64{0, 1.405}).Sheet(shirt),
		model.Figure([2]float64{0, 1.405}, [2]float64{0.07, 1.405}, [2]float64{0.045, 1.429}, [2]float64{0, 1.429}).Sheet(shirt),
	).Paired()
	under := model.Stroke(width, collar, [][2]float64{{-0.06, 1.42}, {-0.072, 1.4}, {-0.07, 1.35}, {-0.045, 1.3}, {0, 1.235}}...)
	over := model.Stroke(width, collar, [][2]float64{
		{0.06, 1.42}, {0.072, 1.4}, {0.07, 1.35}, {0.045, 1.3}, {0, 1.23}, {-0.045, 1.15}, {-0.08, 1.06},
	}...)
	return model.Join(vee.Printed(jacket, 0.004), under.Printed(jacket, 0.008), over.Printed(jacket, 0.012))
}

// lump returns a smooth ellipsoid.
func lump(halfWidth, halfHeight, halfDepth float64, color model.Color) model.Mesh {
	return model.Ball(6, 4, color).Smoothed().Scaled(halfWidth, halfHeight, halfDepth)
}
