package anatomy

import (
	"sync"

	"camon/scene/internal/model"
)

// course is a character's postures all through a clip, at even steps. Since a
// box follows from it and the pose alone, it is the same at any frame rate.
type course struct {
	postures []posture
	duration float64
	carries  bool // the clip moves the hips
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

// coursesOf returns the courses of the characters that a clip moves. They are plotted when it is
// first used. Goroutines that race to do so get the same result.
func (a *Anatomy) coursesOf(clip *model.Clip) map[int]*course {
	courses, ok := a.courses.Load(clip)
	if !ok {
		courses, _ = a.courses.LoadOrStore(clip, a.plotCourses(clip))
	}
	return courses.(map[int]*course)
}

// Prepare measures a clip of the model now, so that the first frame to play it need not.
func (a *Anatomy) Prepare(clip *model.Clip) { a.coursesOf(clip) }

func (a *Anatomy) plotCourses(clip *model.Clip) map[int]*course {
	own := map[int]*model.Clip{}
	for _, c := range clip.Channels {
		if owner := a.Nodes[c.Node].Character; owner != none {
			if own[owner] == nil {
				own[owner] = &model.Clip{Duration: clip.Duration, Model: a.Model}
			}
			own[owner].Channels = append(own[owner].Channels, c)
		}
	}
	courses, scratch := map[int]*course{}, sync.OnceValue(func() *model.Pose { return new(model.NewPose(a.Model)) })
	for owner, part := range own {
		courses[owner] = a.characters[owner].plot(scratch(), part)
	}
	return courses
}
