// Package anatomy works out what a camera needs to know of a model's subjects: which
// way each faces, where a character's head and limbs are, and a box round it that
// leaves out the bob and sway of its clips.
//
// An [Anatomy] is measured once for a model, and a [Posed] follows one instance.
package anatomy
