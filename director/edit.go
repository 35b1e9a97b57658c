package director

import (
	"context"
	"errors"
	"math"

	"camon/camera"
)

// ErrNotDirected is [Edit]'s answer for a take whose driver is not a [Director].
var ErrNotDirected = errors.New("only a director can be edited")

// Edit chooses all the cuts of a take together, for its director to [Director.Follow]. The people are the director's
// hero and target, its [Director.SetCast], and all whom the inputs name. It finds their action in how they move,
// limbs too if the world is [Articulated]. Time and memory are linear in the take's length.
func Edit(ctx context.Context, take camera.Take) (CutList, error) {
	if err := take.Validate(); err != nil {
		return CutList{}, err
	}
	e := &editor{ctx: ctx, take: take, slices: (take.Ticks + sliceTicks - 1) / sliceTicks}
	for _, stage := range [...]func() error{e.meet, e.watch, e.breakDown, e.block, e.shoot} {
		if err := stage(); err != nil {
			return CutList{}, err
		}
	}
	list, err := e.assemble()
	if err == nil && take.Progress != nil {
		take.Progress(1)
	}
	return list, err
}

// editor is the work on one edit.
type editor struct {
	ctx    context.Context
	take   camera.Take
	slices int
	done   float64 // the share of the work

	story
	names    []string // of the people, as the director knows them
	persons  map[string]int
	speakers []int // by slice
	cued     bool  // somebody speaks in the film, so that until then a shot for a cue waits

	rules   *Director  // whose candidates are scouted, and whose rules judge the cuts
	calls   []call     // by slice
	tripods []planting // in the order in which they are first wanted
	footage [][]*frame
	cameras []Coverage // of each that the footage has

	rehearsed map[splice]bool // whether each cut that has been tried kept the rules
	doubt     float64         // the cost of one that has not been
}

// play goes through the take with a new director, and shows each tick to a function, or with a stride each slice.
// That is a share of the work.
func (e *editor) play(share float64, stride int, see func(d *Director, tick int, in camera.Input) error) error {
	in := e.take.Play(0)
	driver, err := e.take.Driver()
	d, directed := driver.(*Director)
	if err == nil && !directed {
		err = ErrNotDirected
	}
	for tick := 0; tick < e.take.Ticks && err == nil; tick += stride {
		if tick > 0 {
			in = e.take.Play(tick)
		}
		if e.take.Progress != nil && tick%(5*sliceTicks) == 0 {
			e.take.Progress(e.done + share*float64(tick)/float64(e.take.Ticks))
		}
		if err = e.ctx.Err(); err == nil {
			err = see(d, tick, in)
		}
	}
	e.done += share
	return err
}

// assemble solves the edit and rehearses it. A camera on air does not always go where its scout went, so what the
// rehearsal shows replaces the footage, and the edit is solved again until it is as good as it promised to be.
// Each round trusts an untried cut less, so that the edit settles.
func (e *editor) assemble() (best CutList, err error) {
	const rounds, doubtRate = 12, 0.08
	slack := 1 + 0.25*sliceTime*float64(e.slices) // a scout's few looks are good to about a quarter a second
	e.rehearsed = map[splice]bool{}
	p, least, settled, share := e.puzzle(), math.Inf(1), false, (1-e.done)/(rounds+1)
	for round := range rounds {
		e.doubt = doubtRate * float64(round*round)
		spans, promised, err := p.solve(e.ctx)
		if err != nil {
			return CutList{}, err
		}
		list := e.list(spans)
		jumped, err := e.rehearse(share, list, spans)
		if err != nil {
			return CutList{}, err
		}
		untried, kept := e.review(spans)
		if cost := p.price(spans); cost < least {
			best, least, settled = list, cost, kept && !jumped
		}
		if promised -= float64(untried) * e.doubt; least < promised+1 || settled && least < promised+slack {
			break
		}
	}
	return best, nil
}

// review notes which of a rehearsal's cuts kept the rules. It returns how many were new, and whether all did.
func (e *editor) review(spans []span) (untried int, kept bool) {
	const alike = 10 // slices either way, in which a cut that broke them would do so too
	kept = true
	for i, s := range spans[1:] {
		cut := splice{s.start, spans[i].shot, s.shot}
		if _, known := e.rehearsed[cut]; !known {
			untried++
		}
		if e.rehearsed[cut] = e.keepsRules(cut.slice, cut.from, cut.to, true); e.rehearsed[cut] {
			continue
		}
		for kept, cut.slice = false, s.start-alike; cut.slice <= s.start+alike; cut.slice++ {
			if _, known := e.rehearsed[cut]; !known {
				e.rehearsed[cut] = false
			}
		}
	}
	return untried, kept
}

// rehearse films a list, and puts what it shows into the footage. It reports whether a camera had to jump.
func (e *editor) rehearse(share float64, list CutList, spans []span) (rescued bool, err error) {
	const rescueCost = 100.0 // a second, of the slice in which a camera had to jump
	jumped := false
	err = e.play(share, 1, func(d *Director, tick int, in camera.Input) error {
		if tick == 0 {
			if err := d.Follow(list); err != nil {
				return err
			}
		}
		pose := d.Update(camera.Tick*float64(min(tick, 1)), in)
		slice, shot := tick/sliceTicks, int(d.mem.Shots)-1
		opens := tick == spans[shot].start*sliceTicks
		jumped = jumped || pose.Cut && !opens
		f := e.footage[slice][spans[shot].shot]
		if tick%sliceTicks == 0 {
			f.pose = d.local(pose)
		}
		if (tick+1)%sliceTicks == 0 {
			closing := d.local(pose)
			f.closing = &closing
			if e.judge(d, d.live(), slice, f, closing, true); jumped {
				f.cost, jumped, rescued = f.cost+rescueCost, false, true
			}
		}
		return nil
	})
	return rescued, err
}
