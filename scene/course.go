package scene

import "sync"

// course is a character's postures all through a clip, at even steps. Since a
// box follows from it and the pose alone, it is the same at any frame rate.
type course struct {
	postures []posture
	duration float64
	carries  bool // the clip moves the hips
}

// adopt makes a clip the model's. Its courses are plotted when it is first used.
func (m *Model) adopt(clip *Clip) *Clip {
	clip.model = m
	clip.courses = sync.OnceValue(func() map[int]*course {
		own := map[int]*Clip{}
		for _, c := range clip.channels {
			if owner := m.nodes[c.node].character; owner != none {
				if own[owner] == nil {
					own[owner] = &Clip{Duration: clip.Duration, model: m}
				}
				own[owner].channels = append(own[owner].channels, c)
			}
		}
		courses, scratch := map[int]*course{}, sync.OnceValue(func() *pose { return new(newPose(m)) })
		for owner, part := range own {
			courses[owner] = m.characters[owner].plot(scratch(), part)
		}
		return courses
	})
	return clip
}

// addTo adds a share of the posture at a time to some entries of another.
func (c *course) addTo(sum *posture, first, end int, seconds, weight float64) {
	last, place := len(c.postures)-1, 0.0
	if seconds > 0 && c.duration > 0 {
		place = min(seconds/c.duration, 1) * float64(last)
	}
	i := min(int(place), last-1)
	for k := first; k < end; k++ {
		sum[k] = sum[k].AddScaled(c.postures[i][k].Lerp(c.postures[i+1][k], place-float64(i)), weight)
	}
}
