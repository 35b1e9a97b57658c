package anatomy

import (
	"slices"
	"strings"
	"unicode"
)

// words is a name taken apart, in small letters and without its numbers:
// "rig:LeftToe_01" and "RIG_left.toe" are both rig, left, toe.
type words []string

func wordsOf(name string) (list words) {
	for _, run := range strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters, start := []rune(run), 0
		for i := 1; i <= len(letters); i++ {
			if i == len(letters) || unicode.IsUpper(letters[i]) && (unicode.IsLower(letters[i-1]) || i+1 < len(letters) && unicode.IsLower(letters[i+1])) {
				list, start = append(list, strings.ToLower(string(letters[start:i]))), i
			}
		}
	}
	return list
}

func (w words) has(wanted ...string) bool {
	return slices.ContainsFunc(w, func(word string) bool { return slices.Contains(wanted, word) })
}

// side returns 1 for a name on the left, −1 for one on the right and otherwise
// 0, with what is left of the name.
func (w words) side() (sign float64, rest string) {
	for i, word := range w {
		for _, s := range [...]struct {
			name string
			sign float64
		}{{"left", 1}, {"right", -1}} {
			if more, ok := strings.CutPrefix(word, s.name); ok || word == s.name[:1] {
				if !ok {
					more = ""
				}
				return s.sign, strings.Join(w[:i], "") + more + strings.Join(w[i+1:], "")
			}
		}
	}
	return 0, ""
}

// The words by which rigs call their joints.
var (
	headWords    = []string{"head", "skull"}
	hipsWords    = []string{"hips", "hip", "pelvis"}
	footWords    = []string{"foot", "ankle", "paw", "hoof"}
	toeWords     = []string{"toe", "toes", "ball"}
	faceWords    = []string{"eye", "eyes", "jaw", "nose", "mouth", "snout", "beak"}
	forearmWords = []string{"forearm", "fore", "lowerarm", "lower", "elbow", "wrist", "hand"}
	helperWords  = []string{"ik", "pole", "target", "ctrl", "control"}

	// swingingWords name, with the feet, what a stride moves. Many rigs hang those on the root.
	swingingWords = []string{"toe", "toes", "heel", "knee", "shin", "calf", "elbow", "wrist", "hand"}

	// detourWords name clips that do not go the way that they face.
	detourWords = []string{"back", "backward", "backwards", "reverse", "strafe", "left", "right", "dodge", "death", "die", "fall", "hit"}

	// propWords name what is carried or trails behind, and is no part of a portrait.
	propWords = []string{
		"prop", "props", "item", "weapon", "sword", "axe", "spear", "staff", "shield", "bow", "quiver", "gun", "rifle",
		"banner", "flag", "torch", "backpack", "cape", "cloak", "wing", "wings", "tail",
	}
)
