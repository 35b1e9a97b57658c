package game

import (
	"camon/camera"
	"camon/cmd/internal/track"
	"camon/geom"
)

// Row is one row of a track.
type Row struct {
	Time    float64
	Pose    camera.Pose
	Mode    Mode
	Hero    geom.Vec // its feet
	HeroYaw float64  // degrees
	Shot    string
	Age     float64 // of the shot, in seconds
}

// Row returns the track's row for the last step, or for the start.
func (g *Game) Row() Row {
	hero := g.world.Hero
	shot, age := g.shotInUse()
	return Row{float64(g.steps) / Rate, g.pose, g.chosen.mode, hero.Feet(), hero.Yaw() / geom.Degree, shot, age}
}

// Frame returns the camera's part of the row.
func (r Row) Frame() track.Frame {
	return track.Frame{Time: r.Time, Pose: r.Pose, Shot: r.Shot, Age: r.Age}
}

// TrackColumns names the columns of [Row.Fields].
func TrackColumns() []string { return []string{"mode", "hero_x", "hero_y", "hero_z", "hero_yaw"} }

// Fields returns what a track holds besides the time and the pose.
func (r Row) Fields() []track.Field {
	return []track.Field{
		track.Text(string(r.Mode)),
		track.Number(r.Hero.X), track.Number(r.Hero.Y), track.Number(r.Hero.Z), track.Number(r.HeroYaw),
	}
}
