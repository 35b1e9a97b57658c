package scene_test

import (
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"testing"
	"time"

	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

// terrain returns a file of hilly tiles of 10,000 triangles, each with a mesh of its own.
func terrain(b *testing.B, triangles int) []byte {
	const columns, rows = 100, 50
	f := newFile()
	for tile := range triangles / (2 * columns * rows) {
		var positions []float32
		var indices []uint32
		for i := range uint32((columns + 1) * (rows + 1)) {
			x, z := i%(columns+1), i/(columns+1)
			positions = append(positions, float32(x), float32(math.Sin(float64(i)+float64(tile))), float32(z))
			if x < columns && z < rows {
				indices = append(indices, i, i+columns+1, i+1, i+1, i+columns+1, i+columns+2)
			}
		}
		mesh := f.addMesh(positions)
		f.Meshes[*mesh].Primitives[0].Indices = new(f.AddIndices(indices))
		f.AddRoot(gltf.Node{Mesh: mesh, Translation: [3]float64{float64(tile % 10 * columns), 0, float64(tile / 10 * rows)}})
	}
	return f.bytes(b)
}

// loadCost returns the mean seconds and bytes that it takes to go from a file's
// bytes to a scene that answers queries.
func loadCost(b *testing.B, data []byte, times int) (seconds, bytes float64) {
	for range times {
		var before, after runtime.MemStats
		debug.FreeOSMemory() // so that every load starts as a new process would
		runtime.ReadMemStats(&before)
		start := time.Now()
		m, err := loadBytes(data, scene.Options{})
		if err != nil {
			b.Fatal(err)
		}
		new(scene.Scene).AddLevel(m)
		seconds += time.Since(start).Seconds() / float64(times)
		runtime.ReadMemStats(&after)
		bytes += float64(after.TotalAlloc-before.TotalAlloc) / float64(times)
	}
	return seconds, bytes
}

// BenchmarkLoad sets a million triangles against a hundred thousand. The small
// file is loaded ten times as often, so that both meet the same disturbances.
func BenchmarkLoad(b *testing.B) {
	files := [2][]byte{terrain(b, 100_000), terrain(b, 1_000_000)}
	seconds, bytes := [2]float64{math.Inf(1), math.Inf(1)}, [2]float64{}
	for b.Loop() {
		for i, times := range [2]int{10, 1} {
			s, allocated := loadCost(b, files[i], times)
			seconds[i], bytes[i] = min(seconds[i], s), allocated
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seconds[1], "s/million")
	b.ReportMetric(bytes[1]/1e6, "MB/million")
	b.ReportMetric(seconds[1]/seconds[0], "time-ratio")
	b.ReportMetric(bytes[1]/bytes[0], "memory-ratio")
}

// BenchmarkFrame animates two characters, looks both up, and asks three queries.
func BenchmarkFrame(b *testing.B) {
	for _, boxes := range []int{600, 60_000} {
		b.Run(fmt.Sprint(boxes, "-nodes"), func(b *testing.B) {
			s, move := crowd(b, boxes)
			ignore := make([]geom.TagRange, 1)
			for frame := 0; b.Loop(); frame++ {
				move(float64(frame%60) / 60)
				look(s, ignore)
			}
		})
	}
}
