package hud

import (
	"strings"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/edit"
	"camon/cmd/camon-demo/internal/game/world"
)

func TestEachCutStandsBesideItsReasonAndTheNewestFirst(t *testing.T) {
	cuts := []edit.Cut{{Time: 1, Shot: "two-shot", Why: "opening wide"}, {Time: 3, Shot: "close-up", Why: "on a cue"}}
	p, _ := draw(&Overlay{Show: Views{Status: true}}, &State{Game: game.Status{Cuts: cuts}}, Pointer{})
	for _, cut := range cuts {
		if shot, why := p.find(t, cut.Shot), p.find(t, cut.Why); shot.Y != why.Y || shot.right() > why.X {
			t.Errorf("%+v is at %v and %v", cut, shot, why)
		}
	}
	if p.find(t, "close-up").Y > p.find(t, "two-shot").Y {
		t.Error("the older cut comes first")
	}
}

func TestATalkIsOfferedNearARobotAndThenSubtitled(t *testing.T) {
	o, s := &Overlay{Show: Views{Status: true}}, &State{Driving: true, Game: game.Status{Listener: "Robot1"}}
	p, _ := draw(o, s, Pointer{})
	if _, r := draw(o, s, click(p.find(t, "talk to Robot1").center())); onlyCommand(t, r).Do != game.Talk {
		t.Errorf("got %+v", r)
	}
	s.Game.Line = world.Line{Robot: "Robot1", Speaker: "Robot1", Text: "Halt."}
	if p, _ = draw(o, s, Pointer{}); strings.Contains(p.String(), "talk to") || p.find(t, "Halt.").Y < screenSize.Y*0.8 {
		t.Errorf("shown: %s", p)
	}
}

func TestOnlyAFilmOfLivePlayOffersTheWayBackToIt(t *testing.T) {
	for _, recording := range []bool{false, true} {
		p, _ := draw(&Overlay{Show: Views{Status: true}}, &State{Watching: recording, Game: game.Status{Mode: game.ModeRerun}}, Pointer{})
		if strings.Contains(p.String(), "back to the game") == recording || strings.Contains(p.String(), "quit") != recording {
			t.Errorf("of a recording: %v; shown: %s", recording, p)
		}
	}
}
