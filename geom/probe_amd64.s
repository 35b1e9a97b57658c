//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The twin of probe.go. Operands run from right to left, as in walk_amd64.s.

#define FROM      X0
#define DIRECTION X1
#define MARGIN    X2
#define SIGN      X3
#define PACE      X4
#define SIGNBIT   X5
#define ROUNDING  X6

// func aimVectorized(p *probe, way *path, t *tree, in *placement)
TEXT ·aimVectorized(SB), NOSPLIT, $0-32
	MOVQ p+0(FP), DI
	MOVQ way+8(FP), SI
	MOVQ t+16(FP), AX
	MOVQ in+24(FP), BX

	// The path has just been stored number by number, and wider loads would wait for that.
	VMOVSD     (path_from+0)(SI), FROM
	VMOVHPD    (path_from+8)(SI), FROM, FROM
	VMOVSD     (path_from+16)(SI), X7
	VSUBPD     tree_origin(AX), FROM, FROM
	VSUBSD     (tree_origin+16)(AX), X7, X7
	VCVTPD2PSX FROM, FROM
	VCVTPD2PSX X7, X7
	VMOVLHPS   X7, FROM, FROM
	VMOVSD     (path_direction+0)(SI), DIRECTION
	VMOVHPD    (path_direction+8)(SI), DIRECTION, DIRECTION
	VMOVSD     (path_direction+16)(SI), X7
	VCVTPD2PSX DIRECTION, DIRECTION
	VCVTPD2PSX X7, X7
	VMOVLHPS   X7, DIRECTION, DIRECTION
	VMOVSD     path_length(SI), X7
	VMOVHPD    path_radius(SI), X7, X7
	VCVTPD2PSX X7, X7

	// margin = (radius, and for any axis a share of the length) × spread + slack
	VBROADCASTSS ·probeConstants+0(SB), SIGNBIT
	VBROADCASTSS ·probeConstants+4(SB), ROUNDING
	VBROADCASTSS ·probeConstants+8(SB), MARGIN
	VSHUFPS      $0x55, X7, X7, X8               // the radius in each lane
	VINSERTPS    $0x37, X7, X7, X7               // the length in the last lane only
	VADDPS       X8, MARGIN, MARGIN
	VADDPS       X8, X7, X7
	VFMADD231PS  ROUNDING, X7, MARGIN
	VANDNPS      FROM, SIGNBIT, X7
	VDPPS        $0x7f, ROUNDING, X7, X7         // the slack in each lane
	VFMADD132PS  placement_spread(BX), X7, MARGIN

	VANDPS       DIRECTION, SIGNBIT, SIGN
	VBROADCASTSS ·probeConstants+12(SB), X7
	VBROADCASTSS ·probeConstants+16(SB), PACE
	VORPS        SIGN, X7, X7
	VADDPS       DIRECTION, X7, X7
	VDIVPS       X7, PACE, PACE
	VMOVUPS      FROM, probe_from(DI)
	VMOVUPS      DIRECTION, probe_direction(DI)
	VMOVUPS      PACE, probe_pace(DI)
	VMOVUPS      MARGIN, probe_margin(DI)
	VORPS        SIGN, MARGIN, MARGIN
	VADDPS       MARGIN, FROM, X7
	VSUBPS       MARGIN, FROM, X8
	VMULPS       PACE, X7, X7
	VMULPS       PACE, X8, X8
	VMOVUPS      X7, probe_ahead(DI)
	VMOVUPS      X8, probe_behind(DI)
	VPSRLD       $26, SIGN, SIGN            // from the sign bit to laneBytes
	VMOVUPS      SIGN, probe_enterSide(DI)
	VMOVUPS      placement_stretch(BX), X7
	VMOVUPS      X7, probe_stretch(DI)
	CMPQ         path_length(SI), $0
	SETEQ        probe_still(DI)
	RET
