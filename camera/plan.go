package camera

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"camon/camera/internal/plan"
	"camon/geom"
)

// Plan films a take with its future known, and returns a pose for each tick. The take's driver says
// what each shot wants and when it cuts. Between its cuts the eye takes the path of least cost, and so
// starts to move before it must, and moves less. What the driver dictates stays as it films it: a rail,
// a station, an arm's bearing, a blend. So does a shot for which no path is found that never clips or jolts.
func Plan(ctx context.Context, take Take) ([]Pose, error) {
	const longest = 6 * 60 * 60 / Tick // ticks
	if take.Play == nil || take.Driver == nil || take.Ticks < 1 || float64(take.Ticks) > longest {
		return nil, fmt.Errorf("a take to plan needs Play, Driver, and from 1 to %.0f ticks, which is 6 hours; it has %d", longest, take.Ticks)
	}
	const tries = 3
	p := planner{take: take, poses: make([]Pose, take.Ticks), snags: map[int][]plan.Snag{}}
	for try, snagged := 0, true; snagged && try < tries; try++ {
		p.stretches, snagged = nil, false
		if err := p.search(ctx); err != nil {
			return nil, err
		}
		if err := p.clear(ctx); err != nil {
			return nil, err
		}
		for _, s := range p.stretches {
			snags, anew := s.Snagged()
			p.snags[s.first], snagged = snags, snagged || anew
		}
	}
	if err := p.aim(ctx); err != nil {
		return nil, err
	}
	return p.poses, nil
}

type planner struct {
	take      Take
	poses     []Pose // as the live camera has them, until they are planned
	stretches []*stretch
	snags     map[int][]plan.Snag // by a stretch's first tick
	done      float64             // the share of the work, which a second try does not take back
}

// stretch is some ticks of one shot, in which the eye is free.
type stretch struct {
	plan.Path
	first int
	joins bool // the live camera goes on from its end, with no cut
}

// How far the work has got after each stage but the last.
const searched, cleared = 0.7, 0.9

func (p *planner) report(ctx context.Context, from, to float64, tick int) error {
	const every = 32 // ticks
	if tick%every != 0 {
		return nil
	}
	if p.done = max(p.done, from+(to-from)*float64(tick)/float64(p.take.Ticks)); p.take.Progress != nil {
		p.take.Progress(p.done)
	}
	return ctx.Err()
}

// rehearse plays the take through a new driver, and shows each tick to a function. The carrier is nil where none has the say.
func (p *planner) rehearse(ctx context.Context, from, to float64, see func(tick int, driver Driver, shown Pose, c *Carrier)) error {
	in := p.take.Play(0)
	driver, err := p.take.Driver()
	var line intercom
	for tick := 0; tick < p.take.Ticks && err == nil; tick++ {
		if tick > 0 {
			in = p.take.Play(tick)
		}
		line, in.intercom = intercom{}, &line
		shown := driver.Update(Tick*float64(min(tick, 1)), in)
		see(tick, driver, shown, line.answer.Carrier)
		err = p.report(ctx, from, to, tick)
	}
	return err
}

// plannable reports whether the camera's place is its own to choose, and its bearing does not matter to its lens.
func (c *Carrier) plannable() bool {
	if c == nil || c.cast.lead < 0 || c.mem.Start.Stage != running {
		return false
	}
	mount := c.mount()
	return !mount.Anchored && !mount.Rigid && !c.script.aimIsLocked() && !c.optics.Parallel() && c.mem.Wish.Bank == 0 && c.snapshot.MindsSight
}

// setup is what must stay the same through a stretch.
type setup struct {
	carrier *Carrier
	lead    int
	tags    [1]geom.TagRange
	up      geom.Vec
}

// search divides the film into stretches, and finds each one's way through its lattice.
func (p *planner) search(ctx context.Context) error {
	const handover = 90 // ticks that the live camera keeps after it has taken over from another with no cut
	var (
		open       *stretch
		last       setup
		pivot      geom.Vec
		age        float64
		handedOver int
	)
	workers, end := 1, func(joins bool) {
		if open != nil {
			open.Close(joins)
			open.joins, open = joins, nil
		}
	}
	if p.take.Concurrent {
		workers = runtime.GOMAXPROCS(0)
	}
	defer end(false)
	return p.rehearse(ctx, 0, searched, func(tick int, driver Driver, shown Pose, c *Carrier) {
		var now setup
		teleported, older := false, age
		if _, age = ShotInUse(driver); c.plannable() {
			now = setup{c, c.cast.lead, c.snapshot.Lead.Tags, c.world.DirectionIn(geom.Up())}
			teleported, pivot = c.mem.Wish.Pivot.Dist(pivot) > c.level.Size, c.mem.Wish.Pivot
		}
		// A live camera also cuts when it is caught, which a planned one never is.
		cut := tick == 0 || shown.Cut && (now != last || age < older || teleported)
		if p.poses[tick] = shown; cut || now != last {
			end(!cut)
			if last, handedOver = now, tick+handover; cut {
				handedOver = tick
			}
		}
		if open == nil && now.carrier != nil && tick >= handedOver {
			open = &stretch{Path: plan.Path{Workers: workers, Calm: cmp.Or(p.take.Calm, 1), Opens: tick == 0, Joins: !cut, Snags: p.snags[tick]}, first: tick}
			p.stretches = append(p.stretches, open)
		}
		if open != nil {
			open.Add(c.look())
		}
	})
}

// clear tries every tick against the level, and draws the paths again, until none needs a new fence.
func (p *planner) clear(ctx context.Context) error {
	const rounds = 60
	p.stretches = slices.DeleteFunc(p.stretches, func(s *stretch) bool { return !s.Travels() })
	unsettled := p.stretches
	for round := 1; len(unsettled) > 0; round++ {
		var again []*stretch
		p.take.Play(0)
		for _, s := range unsettled {
			fenced := false
			for tick := range s.Ticks() {
				if s.Untried(tick) {
					p.take.Play(s.first + tick)
					fenced = s.Try(tick) || fenced
				}
			}
			if fenced && round < rounds {
				s.Draw()
				again = append(again, s)
			}
			done := cleared - (cleared-searched)/float64(round)
			if err := p.report(ctx, done, done, 0); err != nil {
				return err
			}
		}
		unsettled = again
	}
	return nil
}
