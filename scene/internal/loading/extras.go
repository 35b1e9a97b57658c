package loading

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"camon/geom"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// readMarks takes {"camon": {"collide": false}} and, since that is what an editor's
// list of custom properties can write, {"camon.collide": 0}. It returns a
// complaint for each entry that it does not understand.
func readMarks(m *model.Marks, extras json.RawMessage) (complaints []string) {
	var all map[string]json.RawMessage
	if json.Unmarshal(extras, &all) != nil {
		return nil // extras can be anything, and are then not ours
	}
	ours := map[string]json.RawMessage{}
	if nested, ok := all["camon"]; ok && (json.Unmarshal(nested, &ours) != nil || ours == nil) {
		return []string{`"camon" should be an object, such as {"collide": false}`}
	}
	for key, value := range all {
		if name, ok := strings.CutPrefix(key, "camon."); ok {
			ours[name] = value
		}
	}
	for _, key := range slices.Sorted(maps.Keys(ours)) {
		on, err := strconv.ParseBool(strings.TrimSuffix(strings.Trim(string(ours[key]), `" `), ".0"))
		switch {
		case strings.EqualFold(key, "up") || strings.EqualFold(key, "front"):
			axis, err := spatial.ParseAxis(strings.Trim(string(ours[key]), `"`))
			if m.Stated.Set(strings.EqualFold(key, "up"), axis); err != nil {
				complaints = append(complaints, fmt.Sprintf("%q: %v", key, err))
			}
		case err != nil:
			complaints = append(complaints, fmt.Sprintf("%q should be true or false", key))
		case strings.EqualFold(key, "collide"):
			m.Force(geom.Solid, on)
		case strings.EqualFold(key, "occlude"):
			m.Force(geom.Opaque, on)
		case strings.EqualFold(key, "place"):
			m.Place = on
		default:
			complaints = append(complaints, fmt.Sprintf("%q is not one of collide, occlude, place, up and front", key))
		}
	}
	return complaints
}
