package loading

import (
	"regexp"
	"strings"

	"camon/geom"
	"camon/scene/internal/model"
)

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
func (list exclusions) ofNode(n *model.Node) geom.Layers {
	layers := list.of(n.Name)
	for _, e := range list {
		if strings.Contains(e.text, model.NumberSign) && (e.pattern.MatchString(n.NumberedName()) || e.pattern.MatchString(n.NumberedName()[len(n.Name):])) {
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
