package camera

import (
	"context"
	"slices"
)

// repair gets each path clear of the level. Where fences do not do that, it searches the seconds round the fault again.
func (p *planner) repair(ctx context.Context) error {
	const repairs = 4
	p.stretches = slices.DeleteFunc(p.stretches, func(s *stretch) bool { return !s.Travels() })
	faulty := p.stretches
	for round := 0; ; round++ {
		if err := p.clear(ctx, faulty); err != nil || round == repairs {
			return err
		}
		var reopened []*stretch
		until := 0
		for _, s := range faulty {
			if end := s.Reopen(); end > 0 {
				reopened, until = append(reopened, s), s.first+end
			}
		}
		if faulty = reopened; faulty == nil {
			return nil
		}
		err := p.rehearse(ctx, until, cleared, cleared, func(tick int, _ Driver, _ Pose, c *Carrier) {
			if len(reopened) > 1 && tick >= reopened[1].first {
				reopened = reopened[1:]
			}
			if s := reopened[0]; tick >= s.first && tick < s.first+s.Ticks() && c.plannable() {
				s.Revisit(tick-s.first, c.look())
			}
		})
		if err != nil {
			return err
		}
	}
}

// clear tries every tick of some stretches against the level, and draws their paths again, until none needs a new fence.
func (p *planner) clear(ctx context.Context, unsettled []*stretch) error {
	const rounds = 60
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

// leaveFaultsLive gives the live camera the seconds round each fault of a path that cannot be
// used, so that the next search plans the rest of that shot. It reports whether there is any.
func (p *planner) leaveFaultsLive() (left bool) {
	const around = 90 // ticks
	for _, s := range p.stretches {
		if s.Sound() {
			continue
		}
		for _, fault := range s.Faults() {
			for tick := max(fault-around, 0); tick < min(fault+around, s.Ticks()); tick++ {
				p.live[s.first+tick], left = true, true
			}
		}
	}
	return left
}
