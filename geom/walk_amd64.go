//go:build !purego

package geom

import "math"

// vectorized is whether walks use vector instructions.
var vectorized = hasAVX2()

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

func cpuid(function uint32) (eax, ebx, ecx uint32)

// savedRegisters returns XCR0: the registers that the system keeps across a switch of threads.
func savedRegisters() uint32

// hasAVX2 reports whether the processor has AVX2 and FMA, and the system supports them.
func hasAVX2() bool {
	const (
		features, moreFeatures = 1, 7 // functions of CPUID
		fma, osxsave, avx      = 1 << 12, 1 << 27, 1 << 28
		avx2                   = 1 << 5
		xmmAndYMM              = 1<<1 | 1<<2
	)
	lastFunction, _, _ := cpuid(0)
	_, _, flags := cpuid(features)
	_, moreFlags, _ := cpuid(moreFeatures)
	return lastFunction >= moreFeatures && flags&(fma|osxsave|avx) == fma|osxsave|avx && moreFlags&avx2 != 0 &&
		savedRegisters()&xmmAndYMM == xmmAndYMM
}
