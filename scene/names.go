package scene

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// numberSign comes before a node's index in its file, which names any node:
// "#12", or "Tree#12" if that is its name too.
const numberSign = "#"

func (m *Model) indexNames() {
	m.named, m.numbered = map[string][]int{}, map[int]int{}
	for i := range m.nodes {
		n := &m.nodes[i]
		if n.name != "" {
			m.named[n.name] = append(m.named[n.name], i)
		}
		if n.serial != 0 {
			m.numbered[n.serial] = i
		}
	}
	m.indexSpellings()
}

// indexSpellings lets a name be found with its accents composed or decomposed, unless another
// node is spelled just so. Both are kept so that looking either up allocates nothing.
func (m *Model) indexSpellings() {
	for i := range m.nodes {
		name := m.nodes[i].name
		for _, spelling := range [...]string{norm.NFC.String(name), norm.NFD.String(name)} {
			if _, taken := m.named[spelling]; !taken && name != "" {
				m.named[spelling] = m.named[name]
			}
		}
	}
}

// node finds the first node of a name, or the one of a number.
func (m *Model) node(name string) (int, bool) {
	if nodes, ok := m.named[name]; ok {
		return nodes[0], true
	}
	if nodes, ok := m.named[norm.NFC.String(name)]; ok { // partly composed, as Vietnamese is typed
		return nodes[0], true
	}
	return m.nodeByNumber(name)
}

func (m *Model) nodeByNumber(name string) (int, bool) {
	sign := strings.LastIndex(name, numberSign)
	digits := name[sign+1:]
	if sign == none || digits == "" || strings.Trim(digits, "0123456789") != "" {
		return none, false
	}
	number, err := strconv.Atoi(digits)
	i, ok := m.numbered[number+1]
	return i, err == nil && ok && (sign == 0 || norm.NFC.String(m.nodes[i].name) == norm.NFC.String(name[:sign]))
}

// numberedName returns the name that no other node of the file has.
func (n *node) numberedName() string { return n.name + numberSign + strconv.Itoa(n.serial-1) }
