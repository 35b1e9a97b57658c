package score

import "fmt"

// Summary sums up the frames of one or more takes.
type Summary struct {
	Frames, Seen, Sized, Clipped, Jolts, Cuts int
	Covered                                   int // frames in which subjects hide over half of another

	Seconds     float64
	LongestLoss float64 // seconds without a seen frame

	settledFor, sizeErrors, angleErrors, shakes float64
	settled                                     bool
}

func (s *Summary) count(dt float64, frame Frame, lostFor float64) {
	one := func(counts bool) int {
		if counts {
			return 1
		}
		return 0
	}
	if s.settledFor += dt; !frame.Settled || !s.settled {
		s.settledFor = 0
	}
	s.settled = frame.Settled
	s.Merge(Summary{
		Frames: 1, Seen: one(frame.Seen), Sized: one(frame.Sized), Clipped: one(frame.Clipped),
		Jolts: one(frame.Jolt), Cuts: one(frame.Cut), Covered: one(frame.Covered > seenShare),
		Seconds: dt, LongestLoss: lostFor,
		sizeErrors: frame.SizeError, angleErrors: frame.AngleError, shakes: frame.Shake,
	})
}

// Merge adds another take's frames.
func (s *Summary) Merge(other Summary) {
	s.Frames += other.Frames
	s.Seen += other.Seen
	s.Sized += other.Sized
	s.Clipped += other.Clipped
	s.Jolts += other.Jolts
	s.Cuts += other.Cuts
	s.Covered += other.Covered
	s.Seconds += other.Seconds
	s.LongestLoss = max(s.LongestLoss, other.LongestLoss)
	s.sizeErrors += other.sizeErrors
	s.angleErrors += other.angleErrors
	s.shakes += other.shakes
}

// SettleTime returns the seconds after which every frame was settled, or false
// if the last one was not.
func (t *Take) SettleTime() (float64, bool) { return t.Seconds - t.settledFor, t.settled }

// Percent returns a count, such as Seen, as a percentage of the frames.
func (s Summary) Percent(count int) float64 { return s.perFrame(100 * float64(count)) }

// PerMinute returns a count, such as Jolts, as a rate.
func (s Summary) PerMinute(count int) float64 {
	if s.Seconds == 0 {
		return 0
	}
	return 60 * float64(count) / s.Seconds
}

// SizeError returns the mean of [Frame.SizeError].
func (s Summary) SizeError() float64 { return s.perFrame(s.sizeErrors) }

// AngleError returns the mean of [Frame.AngleError].
func (s Summary) AngleError() float64 { return s.perFrame(s.angleErrors) }

// Shake returns the mean of [Frame.Shake].
func (s Summary) Shake() float64 { return s.perFrame(s.shakes) }

func (s Summary) perFrame(sum float64) float64 { return sum / float64(max(s.Frames, 1)) }

// String returns one line, for the log of a test.
func (s Summary) String() string {
	return fmt.Sprintf("%d frames: %.2f%% seen, %.1f%% sized, %d clipped, %d jolts, %d cuts, longest loss %.2f s, size off %.1f%%, angle off %.1f°",
		s.Frames, s.Percent(s.Seen), s.Percent(s.Sized), s.Clipped, s.Jolts, s.Cuts, s.LongestLoss, 100*s.SizeError(), s.AngleError())
}
