package profiles_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl64"

	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

// A third-person camera with mouse-look, and keys that move the hero as the picture shows.
func Example_player() {
	game := newGame()
	stage := camera.NewStage(geom.NewBVH(game.Triangles)) // or your own physics, behind three queries
	cam, err := profiles.Shipped().Driver("player", stage)
	if err != nil {
		log.Fatal(err)
	}

	var steering camera.Steering
	var pose camera.Pose
	for game.NextFrame() {
		game.MoveHero(steering.Direction(pose, game.Right, game.Forward)) // a stick or WASD, from -1 to 1
		stage.Put("@hero", geom.StandingBox(game.Feet, geom.V(0.6, 1.8, 0.4), game.Yaw), game.Velocity)

		pose = cam.Update(game.DT, camera.Input{
			LookRight: 0.12 * game.MouseX, LookUp: -0.12 * game.MouseY, // degrees a pixel
			Aspect: game.Aspect,
		})
		heroOpacity := 1 - cam.Status().Fade
		game.Draw(pose.View(), pose.Lens.Frustum(game.Aspect, 500).Matrix(), heroOpacity)
	}
	// Output:
	// after a swipe of 750 pixels the view is 90° to the right
	// with W held he runs 5 m along it
	// backed against the wall, his opacity is 0
}

// game stands in for a window and a player, who swipes the mouse, runs ahead, and backs into a wall.
type game struct {
	Triangles                      []geom.Triangle
	DT, Aspect                     float64
	Right, Forward, MouseX, MouseY float64
	Feet, Velocity                 geom.Vec
	Yaw                            float64

	frame int
}

const swiped, ran, backed = 15, 75, 300 // the last frames of these

var wall = geom.StandingBox(geom.V(6, 0, 0), geom.V(1, 4, 40), 0)

func newGame() *game { return &game{Triangles: wall.Triangles(), DT: 1.0 / 60, Aspect: 16.0 / 9} }

func (g *game) NextFrame() bool {
	switch g.frame++; g.frame {
	case swiped - 9:
		g.MouseX = 75
	case swiped + 1:
		g.MouseX, g.Forward = 0, 1
	case ran + 1:
		g.Forward = -1
	}
	return g.frame <= backed
}

func (g *game) MoveHero(direction geom.Vec) {
	const speed, radius = 5.0, 0.3
	from := g.Feet
	g.Feet = from.AddScaled(direction, speed*g.DT)
	g.Feet.X = min(g.Feet.X, wall.Center.X-wall.Half.X-radius)
	if g.Velocity = g.Feet.Sub(from).Mul(1 / g.DT); direction != (geom.Vec{}) {
		g.Yaw = direction.Yaw()
	}
}

func (g *game) Draw(view, _ mgl64.Mat4, heroOpacity float64) {
	forward := geom.V(-view.At(2, 0), 0, -view.At(2, 2)).Unit()
	switch g.frame {
	case swiped:
		fmt.Printf("after a swipe of 750 pixels the view is %.0f° to the right\n", -forward.Yaw()/geom.Degree)
	case ran:
		fmt.Printf("with W held he runs %.0f m along it\n", g.Feet.Dot(forward))
	case backed:
		fmt.Printf("backed against the wall, his opacity is %.0f\n", heroOpacity)
	}
}
