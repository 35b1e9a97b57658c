// Package floor finds where a walker can stand in a soup of triangles.
//
// The level is sampled on a grid of columns. A column has one node for each
// floor with headroom above it, and each node knows the nearest wall or ledge.
// Those wall points come from the triangles, not from the grid, so clearance is
// good to a few centimetres at any cell size.
package floor

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// Walker is the upright cylinder that a floor is made for. Lengths are in metres.
type Walker struct {
	Height, Radius float64
	Step           float64 // the highest step, up or down
	Slope          float64 // the steepest floor, in radians
}

// Node is an index of a floor sample.
type Node int32

// None stands for no node.
const None Node = -1

// Direction is one of the eight neighbours of a column, counted round it.
// The odd ones are diagonal.
type Direction uint8

// Directions is the number of neighbours.
const Directions Direction = 8

var offsets = [Directions]struct{ x, z int }{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

// Diagonal reports whether a step in this direction is √2 cells long.
func (d Direction) Diagonal() bool { return d%2 == 1 }

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return (d + Directions/2) % Directions }

// edge is the kind of thing that limits a node's clearance.
type edge uint8

const (
	noEdge edge = iota
	ledge
	wallFront
	wallBack
)

type node struct {
	y            float32 // above the grid's origin
	wallX, wallZ float32 // from the column's centre to the nearest edge
	clearance    float32 // the length of that
	column       int32
	region       int32 // index in Grid.regions, or noRegion where there is no room to stand
	moves        uint8 // a bit for each direction that can be walked
	edge         edge
	raised       bool
	underTop     bool // the next surface above faces up, as the top of a solid does
	onRoof       bool // it has the sky above, and a room below
}

// Grid is a floor plan. It does not change once built. Its outermost columns
// are empty, so that every node has eight columns round it.
type Grid struct {
	walker  Walker
	whole   geom.Bounds // the level
	window  geom.Bounds // the part of it that was sampled
	cell    float64
	step    float32  // the greatest rise between neighbouring columns
	origin  geom.Vec // the centre of column 0
	nx, nz  int
	first   []Node // column c holds the nodes from first[c] to first[c+1], lowest first
	nodes   []node
	regions []region
}

// Len returns the number of nodes.
func (g *Grid) Len() int { return len(g.nodes) }

// Cell returns the width of a column.
func (g *Grid) Cell() float64 { return g.cell }

// Radius returns the walker's radius.
func (g *Grid) Radius() float64 { return g.walker.Radius }

// Position returns the point of the floor that a node samples.
func (g *Grid) Position(n Node) geom.Vec {
	x, z := g.Coordinates(n)
	return g.origin.Add(geom.V(float64(x)*g.cell, float64(g.nodes[n].y), float64(z)*g.cell))
}

// Coordinates returns a node's column, counted along X and Z.
func (g *Grid) Coordinates(n Node) (x, z int) {
	column, nx := uint32(g.nodes[n].column), uint32(g.nx)
	return int(column % nx), int(column / nx)
}

// Clearance returns the level distance from a node to the nearest wall or ledge.
func (g *Grid) Clearance(n Node) float64 { return float64(g.nodes[n].clearance) }

// Wall returns the level vector from a node to the nearest wall or ledge.
func (g *Grid) Wall(n Node) geom.Vec {
	return geom.V(float64(g.nodes[n].wallX), 0, float64(g.nodes[n].wallZ))
}

// Next returns the node that one step leads to, or None if it cannot be walked.
func (g *Grid) Next(n Node, d Direction) Node {
	from := &g.nodes[n]
	if from.moves&(1<<d) == 0 {
		return None
	}
	if column := int(from.column) + offsets[d].z*g.nx + offsets[d].x; g.first[column+1]-g.first[column] == 1 {
		return g.first[column] // without reading the node, which searches would wait for
	}
	return g.beside(n, d)
}

// beside returns the node of the same floor in a neighbouring column, or None.
func (g *Grid) beside(n Node, d Direction) Node {
	from, rise := &g.nodes[n], g.step
	if d.Diagonal() {
		rise *= math.Sqrt2
	}
	return g.level(int(from.column)+offsets[d].z*g.nx+offsets[d].x, from.y, rise)
}

// level returns a column's node within rise of a height, or None.
func (g *Grid) level(column int, y, rise float32) Node {
	for n := g.first[column]; n < g.first[column+1]; n++ {
		if dy := g.nodes[n].y - y; dy <= rise && dy >= -rise {
			return n
		}
	}
	return None
}

// columnAt returns the coordinates of the column over a point, or of the
// nearest one on the grid's empty rim.
func (g *Grid) columnAt(p geom.Vec) (x, z int) {
	return int(calc.Clamp(math.Round((p.X-g.origin.X)/g.cell), 0, float64(g.nx-1))),
		int(calc.Clamp(math.Round((p.Z-g.origin.Z)/g.cell), 0, float64(g.nz-1)))
}
