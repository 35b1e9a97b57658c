package main

import (
	"bytes"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/internal/cuesheet"
	"camon/internal/score"
	"camon/profiles"
	"camon/scene"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheFilmInBothShapes(t *testing.T) {
	var glb, sheet bytes.Buffer
	must(0, script().WriteScene(&glb))
	must(0, script().WriteCues(&sheet))
	model := must(scene.LoadFS(fstest.MapFS{"drama.glb": {Data: glb.Bytes()}}, "drama.glb", scene.Options{}))
	cues := must(cuesheet.Read("drama.csv", &sheet)).Cues
	library := profiles.Shipped()
	must(library.Load("film.xml"))

	for name, aspect := range map[string]float64{"16:9": 16.0 / 9, "9:16": 9.0 / 16} {
		t.Run(name, func(t *testing.T) {
			var world scene.Scene
			world.AddLevel(model)
			film := must(library.Driver("film", &world)).(*director.Director)
			take, kinds := score.Take{World: &world, Aspect: aspect}, map[string]bool{}
			var opening camera.Pose
			for frame := range seconds * 60 {
				now, dt := float64(frame)/60, min(float64(frame), 1)/60
				world.Play(now)
				world.Update(dt)
				speaker := speakerAt(cues, now)
				film.Focus(speaker)
				pose := film.Update(dt, camera.Input{Aspect: aspect})
				if take.Add(dt, pose); frame == 0 || pose.Cut {
					opening = pose
				}
				kind, _, _ := strings.Cut(film.LastCut().Shot, ":")
				kind = strings.TrimSuffix(kind, "-tall")
				if kinds[kind] = true; speaker == "" {
					continue
				}
				if fault := talkFault(&world, kind, speaker, pose, aspect); fault != "" || pose.Eye.Dist(opening.Eye) > 0.01 {
					t.Fatalf("at %.2f s %s has moved %.3f m %s", now, kind, pose.Eye.Dist(opening.Eye), fault)
				}
			}
			if !kinds["talk-two-shot"] || !kinds["talk-shoulder"] || !kinds["talk-close-up"] || len(kinds) < 6 || take.Clipped+take.Jolts > 0 {
				t.Errorf("the shots are %v: %v", kinds, take.Summary)
			}
		})
	}
}

func speakerAt(cues []cuesheet.Cue, now float64) (speaker string) {
	for _, cue := range cues {
		if cue.Time <= now {
			speaker = cue.Focus
		}
	}
	return speaker
}

// talkFault says what is wrong with a frame of the talk, if anything.
func talkFault(world *scene.Scene, kind, speaker string, pose camera.Pose, aspect float64) string {
	face, _ := world.Part(speaker, "head", false)
	other, _ := world.Part(map[string]string{"Ninja": "Robot", "Robot": "Ninja"}[speaker], "shoulders", false)
	right, up, forward := pose.Axes()
	tan := math.Tan(pose.Lens.FOV * geom.Degree / 2)
	view := geom.Frame{Eye: pose.Eye, Right: right, Up: up, Forward: forward, Projection: geom.Projection{Tan: [2]float64{tan * aspect, tan}}}
	switch {
	case view.InFrame(view.Outline(face)) < 0.95:
		return "and crops the speaker's head"
	case kind != "talk-two-shot" && face.Forward().Angle(pose.Eye.Sub(face.Center)) > 35*geom.Degree:
		return "and loses an eye"
	case kind == "talk-shoulder" && (view.InFrame(view.Outline(other)) < 0.15 || pose.Eye.Dist(other.Center) > pose.Eye.Dist(face.Center)):
		return "and is over no shoulder"
	}
	return ""
}
