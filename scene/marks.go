package scene

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"camon/geom"
)

// marks is what a node's extras and the load options say of it.
type marks struct {
	on, off geom.Layers // whatever its materials say; children inherit these
	place   bool
	told    told
	hidden  bool // it is never drawn; inherited
	absent  bool // and is no subject either; inherited
}

func (m marks) apply(layers geom.Layers) geom.Layers { return (layers | m.on) &^ m.off }

func (m *marks) force(layer geom.Layers, on bool) {
	if m.on, m.off = m.on&^layer, m.off|layer; on {
		m.on, m.off = m.on|layer, m.off&^layer
	}
}

// read takes {"camon": {"collide": false}} and, since that is what an editor's
// list of custom properties can write, {"camon.collide": 0}. It returns a
// complaint for each entry that it does not understand.
func (m *marks) read(extras json.RawMessage) (complaints []string) {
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
			axis, err := parseAxis(strings.Trim(string(ours[key]), `"`))
			if m.told.set(strings.EqualFold(key, "up"), axis); err != nil {
				complaints = append(complaints, fmt.Sprintf("%q: %v", key, err))
			}
		case err != nil:
			complaints = append(complaints, fmt.Sprintf("%q should be true or false", key))
		case strings.EqualFold(key, "collide"):
			m.force(geom.Solid, on)
		case strings.EqualFold(key, "occlude"):
			m.force(geom.Opaque, on)
		case strings.EqualFold(key, "place"):
			m.place = on
		default:
			complaints = append(complaints, fmt.Sprintf("%q is not one of collide, occlude, place, up and front", key))
		}
	}
	return complaints
}

// existence is the layer, for exclusions alone, of being in the scene at all.
const existence geom.Layers = 1 << 7

// exclusion takes whatever has a matching name out of a layer.
type exclusion struct {
	text    string
	pattern *regexp.Regexp
	layer   geom.Layers
	matched bool
}

type exclusions []*exclusion

func newExclusions(patterns []string, layer geom.Layers) (list exclusions) {
	wildcards := strings.NewReplacer(`\\`, `\\`, `\*`, ".*", `\?`, ".")
	for _, text := range patterns {
		quoted := regexp.QuoteMeta(strings.ToValidUTF8(strings.TrimSpace(text), "?"))
		list = append(list, &exclusion{text: text, layer: layer, pattern: regexp.MustCompile("(?is)^" + wildcards.Replace(quoted) + "$")})
	}
	return list
}

// ofNode is [exclusions.of] for a node, which also goes by its number.
func (list exclusions) ofNode(n *node) geom.Layers {
	layers := list.of(n.name)
	for _, e := range list {
		if strings.Contains(e.text, numberSign) && (e.pattern.MatchString(n.numberedName()) || e.pattern.MatchString(n.numberedName()[len(n.name):])) {
			layers, e.matched = layers|e.layer, true
		}
	}
	return layers
}

// of returns the layers that a name is to be left out of.
func (list exclusions) of(name string) (layers geom.Layers) {
	for _, e := range list {
		if name != "" && e.pattern.MatchString(name) {
			layers, e.matched = layers|e.layer, true
		}
	}
	return layers
}
