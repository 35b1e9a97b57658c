package render

import (
	"math"
	"math/rand/v2"

	"camon/internal/calc"
)

const cloudTexels = 512

// cloudMap returns a tile whose red is the clouds' thickness, and whose green
// is how much sun they catch.
func cloudMap() []uint8 {
	const sunward, relief, depth = 4, 4, 2.2 // texels; gains on the slope, and on the thickness
	thickness := fractalNoise()
	pixels := make([]uint8, 0, bytesPerPixel*len(thickness))
	for i, here := range thickness {
		beyond := thickness[(i+sunward*(cloudTexels+1))%len(thickness)]
		lit := max(0, min(1, 0.95+relief*(here-beyond)-depth*(here-0.62)))
		pixels = append(pixels, uint8(255*here), uint8(255*lit), 0, 0)
	}
	return pixels
}

// fractalNoise returns a tile of smooth values about 0.5, within 0 and 1.
func fractalNoise() []float64 {
	const coarsest, octaves, persistence = 8, 5, 0.45
	random := rand.New(rand.NewPCG(7, 1))
	noise := make([]float64, cloudTexels*cloudTexels)
	cells, amplitude := coarsest, (1-persistence)/(1-math.Pow(persistence, octaves))
	for range octaves {
		lattice := make([]float64, cells*cells)
		for i := range lattice {
			lattice[i] = random.Float64()
		}
		for i := range noise {
			noise[i] += amplitude * sampleLattice(lattice, cells, i%cloudTexels, i/cloudTexels)
		}
		cells, amplitude = 2*cells, amplitude*persistence
	}
	return noise
}

func sampleLattice(lattice []float64, cells, x, y int) float64 {
	locate := func(texel int) (before, after int, share float64) {
		before, share = texel*cells/cloudTexels, float64(texel*cells%cloudTexels)/cloudTexels
		return before, (before + 1) % cells, calc.Ramp(share, 0, 1)
	}
	left, right, across := locate(x)
	top, bottom, down := locate(y)
	row := func(j int) float64 { return lattice[j*cells+left]*(1-across) + lattice[j*cells+right]*across }
	return row(top)*(1-down) + row(bottom)*down
}
