// Drama stages half a minute in the demo's level: a robot has words with the
// ninja, and then chases him. It writes the scene and its cue sheet, drama.glb
// and drama.csv, into a folder. It places no camera; film.xml says how to film it.
package main

import (
	"encoding/csv"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

	"camon/assets"
	"camon/assets/internal/cast"
	"camon/assets/internal/level"
	"camon/geom"
	"camon/internal/atomicfile"
	"camon/internal/gltf"
)

const seconds = 30

// lines says who speaks, and from which second. The talk ends with the last, which is nobody's.
var lines = []struct {
	from    float64
	speaker string
}{{0, "Robot"}, {5.5, "Ninja"}, {8.5, "Robot"}, {11.5, "Ninja"}, {14.5, ""}}

func play() *gltf.Builder {
	ninjaAt, robotAt := geom.V(-0.9, 0, 9), geom.V(0.9, 0, 9)
	escape := []geom.Vec{
		ninjaAt, {X: -4, Z: 7.5}, {X: -5, Z: 1}, {X: 1, Z: -5.5}, {X: 11, Z: -6}, {X: 14, Z: -6}, {X: 17, Z: -6},
		{X: 17, Z: -2}, {X: 17, Z: 14}, {X: 16, Z: 18.5}, {X: 8, Z: 18},
	}
	talk := lines[len(lines)-1].from
	ninja := actor{name: "Ninja", character: cast.Ninja(), gait: "run", gaitSpeed: assets.NinjaRunSpeed, faces: robotAt, route: escape, leaves: talk}
	robot := actor{name: "Robot", character: cast.Robot(), gait: "walk", gaitSpeed: assets.RobotWalkSpeed, faces: ninjaAt, leaves: talk + 0.3}
	robot.route = append([]geom.Vec{robotAt}, escape...)
	return level.Temple().Play("drama", ninja.perform(), robot.perform())
}

func writeCues(w io.Writer) error {
	rows := [][]string{{"t", "focus"}}
	for _, line := range lines {
		rows = append(rows, []string{fmt.Sprint(line.from), line.speaker})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./assets/drama FOLDER")
	}
	for name, write := range map[string]func(io.Writer) error{"drama.glb": play().WriteGLB, "drama.csv": writeCues} {
		if err := atomicfile.Write(filepath.Join(os.Args[1], name), write); err != nil {
			log.Fatal(err)
		}
	}
}
