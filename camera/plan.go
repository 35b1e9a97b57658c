package camera

import (
	"cmp"
	"context"
	"runtime"

	"camon/camera/internal/plan"
	"camon/geom"
)

// Plan films a take with its future known, and returns a pose for each tick. The take's driver says
// what each shot wants and when it cuts. Between its cuts the eye takes the path of least cost, and so
// starts to move before it must, and moves less. What the driver dictates stays as it films it: a rail,
// a station, an arm's bearing, a blend. So do the seconds round a place that no path is found to pass without a clip or a jolt.
func Plan(ctx context.Context, take Take) ([]Pose, error) {
	if err := take.Validate(); err != nil {
		return nil, err
	}
	p := planner{take: take, poses: make([]Pose, take.Ticks), live: make([]bool, take.Ticks)}
	const searches = 4
	for search := 1; ; search++ {
		if err := p.search(ctx); err != nil {
			return nil, err
		}
		if err := p.repair(ctx); err != nil {
			return nil, err
		}
		if search == searches || !p.leaveFaultsLive() {
			break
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
	live      []bool  // for each tick: it is left to the live camera, as no path was found there
	done      float64 // the share of the work, which a second try does not take back
}

// stretch is some ticks of one shot, in which the eye is free.
type stretch struct {
	plan.Path
	first int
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

// rehearse plays the take's first ticks through a new driver, and shows each tick to a function. The carrier is nil where none has the say.
func (p *planner) rehearse(ctx context.Context, ticks int, from, to float64, see func(tick int, driver Driver, shown Pose, c *Carrier)) error {
	in := p.take.Play(0)
	driver, err := p.take.Driver()
	var line intercom
	for tick := 0; tick < ticks && err == nil; tick++ {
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
			open.Rejoins = joins
			open.Close()
			open = nil
		}
	}
	if p.take.Concurrent {
		workers = runtime.GOMAXPROCS(0)
	}
	defer end(false)
	p.stretches = nil
	return p.rehearse(ctx, p.take.Ticks, 0, searched, func(tick int, driver Driver, shown Pose, c *Carrier) {
		var now setup
		teleported, older := false, age
		if _, age = ShotInUse(driver); c.plannable() {
			now = setup{c, c.cast.lead, c.snapshot.Lead.Tags, c.world.DirectionIn(geom.Up())}
			teleported, pivot = c.mem.Wish.Pivot.Dist(pivot) > c.level.Size, c.mem.Wish.Pivot
		}
		// A live camera also cuts when it is caught, which a planned one never is.
		cut := tick == 0 || shown.Cut && (now != last || age < older || teleported)
		if p.live[tick] {
			now = setup{}
		}
		if p.poses[tick] = shown; cut || now != last {
			end(!cut)
			if last, handedOver = now, tick+handover; cut {
				handedOver = tick
			}
		}
		if open == nil && now.carrier != nil && tick >= handedOver {
			open = &stretch{Path: plan.Path{Workers: workers, Calm: cmp.Or(p.take.Calm, 1), Opens: tick == 0, Joins: !cut}, first: tick}
			p.stretches = append(p.stretches, open)
		}
		if open != nil {
			open.Add(c.look())
		}
	})
}
