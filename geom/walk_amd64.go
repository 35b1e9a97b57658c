//go:build !purego

package geom

import (
	"math"

	"golang.org/x/sys/cpu"
)

// vectorized is whether walks use vector instructions.
var vectorized = cpu.X86.HasAVX2 && cpu.X86.HasFMA

// nextVectorized is [tree.nextPortably] with all of a node's children at once.
//
//go:noescape
func nextVectorized(t *tree, p *probe, pending *stack, floor int, from ref, limit rank) ref

// aimVectorized is [probe.aimPortably] along all axes at once.
//
//go:noescape
func aimVectorized(p *probe, way *path, t *tree, in *placement)

// probeConstants are for aimVectorized, since the assembler is told only of integers.
var probeConstants = [...]float32{float32(math.Copysign(0, -1)), rounding, 2 * skin, leastDirection, 1} //nolint:unused // read by the assembly

// walkConstants are the same for nextVectorized.
var walkConstants = [...]float32{0.5, 1 + 4*rounding, 1 - 4*rounding} //nolint:unused // read by the assembly
