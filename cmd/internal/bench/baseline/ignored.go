package baseline

import (
	"cmp"
	"encoding/xml"
	"slices"

	"camon/profiles"
)

// heeded lists the elements of a profile that [framing] reads, each with the attributes
// that it reads or that ask nothing of a solver.
var heeded = map[string][]string{
	"profile":        {"name", "key", "transition", "listed", "fov", "focalLength", "sensorHeight", "near"},
	"subject":        {"name", "importance"},
	"visibility":     {"visibleFraction"},
	"projectionSize": {"size"},
	"viewAngle":      {"horizontal", "vertical"},
}

// plainProfile has each of those elements, with all else left at its default.
const plainProfile = `<camon><profile name="plain"><subject name="any">
	<visibility/><projectionSize size="1"/><viewAngle horizontal="0" vertical="0"/>
</subject></profile></camon>`

// setting is an attribute of an element, or the element itself if the attribute is empty.
type setting struct{ element, attribute, value string }

// Ignored names the elements and attributes that [Paper] takes no heed of, each once and in
// order, in a profile as [profiles.Library.XML] writes it. It leaves out what is at its default.
func Ignored(written []byte) (names []string, err error) {
	defaults, err := defaultSettings()
	if err != nil {
		return nil, err
	}
	settings, err := unheeded(written)
	for _, s := range settings {
		if name := cmp.Or(s.attribute, s.element); !slices.Contains(defaults, s) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, err
}

func defaultSettings() ([]setting, error) {
	var library profiles.Library
	if _, err := library.Add(profiles.File{Name: "plain.xml", Data: []byte(plainProfile)}); err != nil {
		return nil, err
	}
	written, err := library.XML("plain")
	if err != nil {
		return nil, err
	}
	return unheeded(written)
}

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []element  `xml:",any"`
}

func unheeded(file []byte) ([]setting, error) {
	var root element
	err := xml.Unmarshal(file, &root)
	return appendUnheeded(nil, root.Children), err
}

func appendUnheeded(settings []setting, elements []element) []setting {
	for _, e := range elements {
		attributes, known := heeded[e.XMLName.Local]
		if !known {
			settings = append(settings, setting{element: e.XMLName.Local})
			continue
		}
		for _, a := range e.Attributes {
			if !slices.Contains(attributes, a.Name.Local) {
				settings = append(settings, setting{e.XMLName.Local, a.Name.Local, a.Value})
			}
		}
		settings = appendUnheeded(settings, e.Children)
	}
	return settings
}
