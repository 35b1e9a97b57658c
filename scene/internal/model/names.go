package model

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// NumberSign comes before a node's index in its file, which names any node:
// "#12", or "Tree#12" if that is its name too.
const NumberSign = "#"

func (m *Model) indexNames() {
	m.Named, m.numbered = map[string][]int{}, map[int]int{}
	for i := range m.Nodes {
		n := &m.Nodes[i]
		if n.Name != "" {
			m.Named[n.Name] = append(m.Named[n.Name], i)
		}
		if n.Serial != 0 {
			m.numbered[n.Serial] = i
		}
	}
	m.indexSpellings()
}

// indexSpellings lets a name be found with its accents composed or decomposed, unless another
// node is spelled just so. Both are kept so that looking either up allocates nothing.
func (m *Model) indexSpellings() {
	for i := range m.Nodes {
		name := m.Nodes[i].Name
		for _, spelling := range [...]string{norm.NFC.String(name), norm.NFD.String(name)} {
			if _, taken := m.Named[spelling]; !taken && name != "" {
				m.Named[spelling] = m.Named[name]
			}
		}
	}
}

// Node finds the first node of a name, or the one of a number.
func (m *Model) Node(name string) (int, bool) {
	if nodes, ok := m.Named[name]; ok {
		return nodes[0], true
	}
	if nodes, ok := m.Named[norm.NFC.String(name)]; ok { // partly composed, as Vietnamese is typed
		return nodes[0], true
	}
	return m.NodeByNumber(name)
}

// NodeByNumber finds the node that "#12" or "Tree#12" names.
func (m *Model) NodeByNumber(name string) (int, bool) {
	sign := strings.LastIndex(name, NumberSign)
	digits := name[sign+1:]
	if sign == None || digits == "" || strings.Trim(digits, "0123456789") != "" {
		return None, false
	}
	number, err := strconv.Atoi(digits)
	i, ok := m.numbered[number+1]
	return i, err == nil && ok && (sign == 0 || norm.NFC.String(m.Nodes[i].Name) == norm.NFC.String(name[:sign]))
}

// NumberedName returns the name that no other node of the file has.
func (n *Node) NumberedName() string { return n.Name + NumberSign + strconv.Itoa(n.Serial-1) }
