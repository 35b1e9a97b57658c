package scene

import "camon/geom"

// Tag returns the tag of the part's surfaces. Each node of an instance has its own.
func (p Part) Tag() geom.Tag { return p.in.tag + geom.Tag(p.part.Index) }

// Object returns the tags of the thing that a surface's tag stands for: its node
// and those below it, or the whole of a character. An unknown tag gives none.
func (s *Scene) Object(tag geom.Tag) geom.TagRange {
	for _, in := range s.instances {
		if tag >= in.tag && int(tag-in.tag) < len(in.model.Nodes) {
			first, end := in.model.Span(int(tag - in.tag))
			return geom.TagRange{First: in.tag + geom.Tag(first), End: in.tag + geom.Tag(end)}
		}
	}
	return geom.TagRange{}
}
