package profiles

import (
	"bytes"
	"slices"
)

// ShippedFor returns the shipped files that some texts may need, without parsing any. A text is a file of
// the user's, or an entry's name in quotes. A program that starts with one camera so pays for few others.
func ShippedFor(texts ...[]byte) (needed []File) {
	rest, texts := ShippedFiles(), slices.Clone(texts)
	for i := 0; i < len(texts); i++ {
		rest = slices.DeleteFunc(rest, func(file File) bool {
			named := slices.ContainsFunc(file.shippedNames(), func(name []byte) bool { return quotes(texts[i], name) })
			if named {
				needed, texts = append(needed, file), append(texts, file.Data)
			}
			return named
		})
	}
	return needed
}

// shippedNames relies on the layout of our own files, in which only an entry's tag is indented by two spaces.
func (f File) shippedNames() (names [][]byte) {
	for line := range bytes.Lines(f.Data) {
		if _, after, named := bytes.Cut(line, []byte(` name="`)); named && bytes.HasPrefix(line, []byte("  <")) {
			name, _, _ := bytes.Cut(after, []byte(`"`))
			names = append(names, name)
		}
	}
	return names
}

func quotes(text, name []byte) bool {
	for value := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == '"' || r == '\'' }) {
		if bytes.Equal(bytes.TrimSpace(value), name) {
			return true
		}
	}
	return false
}
