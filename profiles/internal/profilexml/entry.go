package profilexml

import (
	"cmp"
	"slices"
	"sync"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/alias"
	"camon/profiles/internal/xmltree"
)

// Version is the newest version of the format that this program reads, and the one it writes.
const Version = 1

// The limits past which a file is refused, beside those of package xmltree.
const (
	maxEntries = 2000 // of each kind
	maxShots   = 1000
)

// Hero is the subject that a rig films unless it names another.
const Hero = alias.Hero

// Kind is the sort of an entry.
type Kind int

// The kinds of entry.
const (
	Profile Kind = iota
	Chase
	Fixed
	FirstPerson
	Pursuit
	Follow
	Free
	Viewer
	Strategy
	Sequence
	Director
	Stack
)

// kinds gives each [Kind] its mode's name and its description.
var kinds = []struct {
	mode     string
	describe func(*Entry) element
}{
	Profile:     {"apf", func(e *Entry) element { return profileElement(&e.Profile, &e.Focal) }},
	Chase:       {"chase", func(e *Entry) element { return chaseElement(&e.Chase, &e.Focal) }},
	Fixed:       {"fixed", func(e *Entry) element { return fixedElement(&e.Fixed, &e.Focal) }},
	FirstPerson: {"first-person", func(e *Entry) element { return firstPersonElement(&e.FirstPerson, &e.Focal) }},
	Pursuit:     {"pursuit", func(e *Entry) element { return pursuitElement(&e.Pursuit, &e.Focal) }},
	Follow:      {"follow", func(e *Entry) element { return followElement(&e.Follow, &e.Focal) }},
	Free:        {"free", func(e *Entry) element { return freeElement(&e.Free, &e.Focal) }},
	Viewer:      {"viewer", func(e *Entry) element { return viewerElement(&e.Viewer, &e.Focal) }},
	Strategy:    {"strategy", func(e *Entry) element { return strategyElement(&e.Strategy, &e.Focal) }},
	Sequence:    {"sequence", func(e *Entry) element { return sequenceElement(&e.Shots) }},
	Director:    {"director", func(e *Entry) element { return directorElement(&e.Direction) }},
	Stack:       {"stack", func(e *Entry) element { return stackElement(&e.Stacking) }},
}

// Mode is the kind's name as the demo and its tracks spell it.
func (k Kind) Mode() string { return kinds[k].mode }

// Mixes reports whether the kind only plays other entries, and so has no lens or script of its own.
func (k Kind) Mixes() bool { return k == Sequence || k == Director || k == Stack }

// Navigates reports whether only the user moves the kind's camera, so that it takes no script.
func (k Kind) Navigates() bool { return k == Viewer || k == Strategy }

// Key is a digit key, by its place in the keyboard's row. Zero is no key.
type Key int

var keys = []string{"", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0"}

func (k Key) String() string { return keys[k] }

// Listing says whether an entry is offered to the user.
type Listing int

// An unlisted entry is only for sequences to use.
const (
	Listed Listing = iota
	Unlisted
)

// Entry is one named thing in a file: a profile, a rig, a sequence, a director or a stack.
type Entry struct {
	Kind       Kind
	Name       string
	Unnamed    bool // the name is the file's, or the mode's, and is not written
	Key        Key
	Transition camera.Transition
	Listing    Listing
	Focal      Focal
	Script     Script

	// Only the one that Kind names has meaning.
	Profile     apf.Profile
	Chase       camera.ChaseSettings
	Fixed       camera.FixedSettings
	FirstPerson camera.FirstPersonSettings
	Pursuit     camera.PursuitSettings
	Follow      camera.FollowSettings
	Free        camera.FreeSettings
	Viewer      camera.ViewerSettings
	Strategy    camera.StrategySettings
	Shots       []Shot
	Direction   Direction
	Stacking    Stacking

	source *xmltree.Element
}

func blankEntry(kind Kind) Entry {
	return Entry{
		Kind:        kind,
		Chase:       camera.DefaultChase(Hero),
		Fixed:       camera.DefaultFixed(Hero, geom.Vec{}),
		FirstPerson: camera.DefaultFirstPerson(Hero),
		Pursuit:     camera.DefaultPursuit(Hero),
		Follow:      camera.DefaultFollow(Hero),
		Free:        camera.DefaultFree(Hero),
		Viewer:      camera.DefaultViewer(Hero),
		Strategy:    camera.DefaultStrategy(Hero),
	}
}

// PlaceOf returns where one of the entry's attributes stands, or else where the entry does.
func (e *Entry) PlaceOf(attribute string) xmltree.Place { return placeOf(e.source, attribute) }

func placeOf(source *xmltree.Element, attribute string) xmltree.Place {
	if a, ok := source.Attribute(attribute); ok {
		return a.ValuePlace
	}
	return source.Place
}

func transition(field *camera.Transition) attribute {
	return attribute{name: "transition", value: oneOf(field, "move", "cut"),
		doc: "How the camera gets here: by a blend that goes round obstacles, or at once."}
}

// entryAttributes are those that every kind has.
func entryAttributes(e *Entry) []attribute {
	return []attribute{
		{name: "name", value: name{field: &e.Name},
			doc: "What sequences, the overlay and --name call it. Without one, a rig takes its mode's name and anything else the file's."},
		{name: "key", value: oneOf(&e.Key, keys...), doc: "The key that chooses it in the demo."},
		transition(&e.Transition),
		{name: "listed", value: oneOf(&e.Listing, "true", "false"),
			doc: "Whether the demo's pages offer it. Use false for a shot that only a sequence needs."},
	}
}

func entryElement(e *Entry) element {
	described := kinds[e.Kind].describe(e)
	described.attributes = slices.Concat(entryAttributes(e), described.attributes)
	if own := described.check; !e.Kind.Mixes() && !e.Kind.Navigates() {
		described.attributes = append(described.attributes, lockAttribute(&e.Script))
		described.children = append(described.children, scriptChildren(&e.Script)...)
		described.check = func() error {
			if err := cmp.Or(e.Focal.check(), e.Script.check()); err != nil || own == nil {
				return err
			}
			return own()
		}
	}
	return described
}

func rootElement(version *int, entries *[]Entry) element {
	root := element{
		tag: "camon", doc: "A file of profiles, rigs, sequences, directors and stacks.",
		attributes: []attribute{{name: "version", doc: "The version of the format.",
			value: quantity{valid: span{1, Version}, whenZero: 1}.ofWhole(version)}},
	}
	for kind := range Kind(len(kinds)) {
		root.children = append(root.children, repeatedAs(entryTags()[kind], entries, blankEntry(kind), 0, maxEntries, entryElement))
	}
	return root
}

var entryTags = sync.OnceValue(func() (tags []string) {
	for kind := range Kind(len(kinds)) {
		tags = append(tags, entryElement(new(blankEntry(kind))).tag)
	}
	return tags
})

// blankRoot describes the format, with every value at its default.
func blankRoot() element { return rootElement(new(int), new([]Entry)) }

func sequenceElement(shots *[]Shot) element {
	return element{
		tag: "sequence", doc: "Shots that play one after another.",
		children: []child{repeated(shots, Shot{}, 1, maxShots, shotElement)},
	}
}
