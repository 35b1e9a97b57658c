//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The twin of walk.go, rank.go, ball.go and fence.go, which explain the steps. Operands run from
// right to left: VSUBPS a, b, c is c = b - a. Of a NaN and a number, VMINPS and VMAXPS
// keep their first operand, so the running bound stands there. A child that is
// missed, or has been visited, has a rank of all ones.

#define NODES   R8  // where a node's ref of 0 would lie
#define PROBE   SI
#define ROWS    DI  // of the stack
#define FLOOR   R12 // the first row of this walk
#define ROW     R9  // the first free row of the stack
#define FULL    R10 // the end of the rows
#define CHILD   BX
#define PARENT  DX  // the node or leaf being ranked
#define LIMIT   R11

#define RANKS    Y0
#define CHILDREN Y1
#define LEAVE    Y2
#define LIMITS   Y14
#define ZERO     Y15

#define LANES const_laneBytes
#define LESS  $0x11 // for VCMPPS; false for a NaN

DATA laneNumbers<>+0(SB)/8, $0x0000000100000000
DATA laneNumbers<>+8(SB)/8, $0x0000000300000002
DATA laneNumbers<>+16(SB)/8, $0x0000000500000004
DATA laneNumbers<>+24(SB)/8, $0x0000000700000006
GLOBL laneNumbers<>(SB), RODATA|NOPTR, $32

// SLAB gives where the path enters and leaves the children along an axis.
#define SLAB(axis, enter, leave) \
	VBROADCASTSS (probe_pace+4*axis)(PROBE), Y3;                      \
	VBROADCASTSS (probe_ahead+4*axis)(PROBE), enter;                  \
	VBROADCASTSS (probe_behind+4*axis)(PROBE), leave;                 \
	MOVL         (probe_enterSide+4*axis)(PROBE), AX;                 \
	VFMSUB231PS  (node_planes+2*LANES*axis)(PARENT)(AX*1), Y3, enter; \
	XORL         $LANES, AX;                                          \
	VFMSUB231PS  (node_planes+2*LANES*axis)(PARENT)(AX*1), Y3, leave

// GAP gives how far the point is outside the children along an axis.
#define GAP(axis, gap) \
	VBROADCASTSS (probe_ahead+4*axis)(PROBE), Y3;                  \
	VBROADCASTSS (probe_behind+4*axis)(PROBE), Y4;                 \
	VBROADCASTSS (probe_stretch+4*axis)(PROBE), Y5;                \
	VMOVUPS      (node_planes+2*LANES*axis)(PARENT), gap;          \
	VSUBPS       Y3, gap, gap;                                     \
	VSUBPS       (node_planes+2*LANES*axis+LANES)(PARENT), Y4, Y4; \
	VPMAXSD      Y4, gap, gap;                                     \
	VPMAXSD      ZERO, gap, gap;                                   \
	VMULPS       Y5, gap, gap

#define VECTOR(field, x, y, z) \
	VBROADCASTSS (field+0)(PROBE), x; \
	VBROADCASTSS (field+4)(PROBE), y; \
	VBROADCASTSS (field+8)(PROBE), z

// DEPTH gives how far the start, in Y7 to Y9, is behind a plane of each facet.
#define DEPTH(plane, depth) \
	VMOVUPS      (plane+plane_offset)(PARENT), depth; \
	VFNMADD231PS (plane+plane_x)(PARENT), Y7, depth;  \
	VFNMADD231PS (plane+plane_y)(PARENT), Y8, depth;  \
	VFNMADD231PS (plane+plane_z)(PARENT), Y9, depth

// CLIMB gives how fast the direction, in Y10 to Y12, rises from a plane.
#define CLIMB(plane, climb) \
	VMULPS      (plane+plane_x)(PARENT), Y10, climb; \
	VFMADD231PS (plane+plane_y)(PARENT), Y11, climb; \
	VFMADD231PS (plane+plane_z)(PARENT), Y12, climb

// EDGE clips the path by an edge's plane, moved out by the margin in Y13.
#define EDGE(edge) \
	DEPTH(leaf_edges+edge*plane__size, Y3); \
	CLIMB(leaf_edges+edge*plane__size, Y4); \
	VADDPS    Y13, Y3, Y3;                  \
	VDIVPS    Y4, Y3, Y3;                   \
	VBLENDVPS Y4, Y3, ZERO, Y5;             \
	VBLENDVPS Y4, LIMITS, Y3, Y6;           \
	VMAXPS    RANKS, Y5, RANKS;             \
	VMINPS    LEAVE, Y6, LEAVE

// MEET clips the path to the balls with their centres in Y3 to Y5, measured from
// the start, and their radii in Y6. It gives the stretch as Y7 to Y8, and turns the
// centres into the vectors to them from the path at Y7, with their squares in Y9.
#define MEET \
	VBROADCASTSS (probe_margin+4*const_anyAxis)(PROBE), Y7; \
	VADDPS       Y7, Y6, Y6;                                \
	VMULPS       Y6, Y6, Y6;                                \
	DOT(probe_direction, Y7);                               \
	VBROADCASTSS probe_squaredPace(PROBE), Y8;              \
	VMULPS       Y8, Y7, Y7;                                \
	ASIDE(0, Y3);                                           \
	ASIDE(1, Y4);                                           \
	ASIDE(2, Y5);                                           \
	VMULPS       Y8, Y6, Y6;                                \
	VSQRTPS      Y6, Y9;                                    \
	VADDPS       Y9, Y7, Y8;                                \
	VSUBPS       Y9, Y7, Y7;                                \
	VMAXPS       RANKS, Y7, Y7;                             \
	VCMPPS       LESS, ZERO, Y6, Y6;                        \
	VMINPS       LEAVE, Y8, Y8;                             \
	VPOR         Y6, Y8, Y8;                                \
	VECTOR(probe_direction, Y1, Y6, Y9);                    \
	VFNMADD231PS Y1, Y7, Y3;                                \
	VFNMADD231PS Y6, Y7, Y4;                                \
	VFNMADD231PS Y9, Y7, Y5;                                \
	SQUARE(Y3, Y4, Y5, Y9)

// DOT multiplies the vectors in Y3 to Y5 by one of the probe's.
#define DOT(field, sum) \
	VBROADCASTSS (field+0)(PROBE), sum; \
	VMULPS       Y3, sum, sum;          \
	VBROADCASTSS (field+4)(PROBE), Y1;  \
	VFMADD231PS  Y4, Y1, sum;           \
	VBROADCASTSS (field+8)(PROBE), Y1;  \
	VFMADD231PS  Y5, Y1, sum

// ASIDE takes from Y6 the square of how far the path at Y7 passes a centre along an axis.
#define ASIDE(axis, centre) \
	VBROADCASTSS (probe_direction+4*axis)(PROBE), Y1; \
	VFNMADD213PS centre, Y7, Y1;                      \
	VFNMADD231PS Y1, Y1, Y6

#define SQUARE(x, y, z, sum) \
	VMULPS      x, x, sum; \
	VFMADD231PS y, y, sum; \
	VFMADD231PS z, z, sum

// HALF gives half the children's size along an axis, with Y1 holding a half.
#define HALF(axis, half) \
	VMOVUPS (node_planes+2*LANES*axis+LANES)(PARENT), half; \
	VSUBPS  (node_planes+2*LANES*axis)(PARENT), half, half; \
	VMULPS  Y1, half, half

// CENTRE gives the children's centres along an axis, from the start.
#define CENTRE(axis, half, centre) \
	VBROADCASTSS (probe_from+4*axis)(PROBE), Y1;             \
	VMOVUPS      (node_planes+2*LANES*axis)(PARENT), centre; \
	VSUBPS       Y1, centre, centre;                         \
	VADDPS       half, centre, centre

// DISCS gives the discs' centres in Y3 to Y5, from the start in Y7 to Y9.
#define DISCS \
	VMOVUPS (leaf_discs+discs_x)(PARENT), Y3; \
	VMOVUPS (leaf_discs+discs_y)(PARENT), Y4; \
	VMOVUPS (leaf_discs+discs_z)(PARENT), Y5; \
	VSUBPS  Y7, Y3, Y3;                       \
	VSUBPS  Y8, Y4, Y4;                       \
	VSUBPS  Y9, Y5, Y5

// FLAT gives in Y6 the lengths within the facets' planes of the vectors in Y3 to Y5, whose squares are in Y9.
#define FLAT(bias) \
	VMULPS       (leaf_face+plane_x)(PARENT), Y3, Y1; \
	VFMADD231PS  (leaf_face+plane_y)(PARENT), Y4, Y1; \
	VFMADD231PS  (leaf_face+plane_z)(PARENT), Y5, Y1; \
	VBROADCASTSS bias, Y6;                            \
	VMULPS       Y9, Y6, Y6;                          \
	VFNMADD231PS Y1, Y1, Y6;                          \
	VMAXPS       ZERO, Y6, Y6;                        \
	VSQRTPS      Y6, Y6

// SMALL narrows the mask in Y13 to the children that are met, and goes on at label if none is left.
#define SMALL \
	VPCMPGTD LEAVE, RANKS, Y3; \
	VPANDN   Y13, Y3, Y13;     \
	VPCMPEQD (PARENT), ZERO, Y3; \
	VPANDN   Y13, Y3, Y13;     \
	VTESTPS  Y13, Y13;         \
	JEQ      label

// FARTHEST gives the greatest product of a part of the normal of the fence at CX and the children's extent along that axis.
#define FARTHEST(axis, product) \
	VBROADCASTSS (4*axis)(CX), Y3;                             \
	VMULPS       (node_planes+2*LANES*axis)(PARENT), Y3, product; \
	VMULPS       (node_planes+2*LANES*axis+LANES)(PARENT), Y3, Y3; \
	VMAXPS       Y3, product, product

// FENCES has the query leave, before it enters, the children that are behind a fence. It takes names for two labels.
#define FENCES(next, end) \
	MOVQ         probe_fenceCount(PROBE), AX; \
	TESTQ        AX, AX;                      \
	JEQ          end;                         \
	LEAQ         probe_fences(PROBE), CX;     \
	VMOVDQU      node_partial(PARENT), Y6;    \
next: \
	FARTHEST(0, Y4);                          \
	FARTHEST(1, Y5);                          \
	VADDPS       Y5, Y4, Y4;                  \
	FARTHEST(2, Y5);                          \
	VADDPS       Y5, Y4, Y4;                  \
	VBROADCASTSS fence_offset(CX), Y5;        \
	VCMPPS       LESS, Y5, Y4, Y4;            \
	VPANDN       Y4, Y6, Y4;                  \
	VPOR         Y4, LEAVE, LEAVE;            \
	ADDQ         $fence__size, CX;            \
	DECQ         AX;                          \
	JNE          next;                        \
end:

// func nextVectorized(t *tree, p *probe, pending *stack, floor int, from ref, limit rank) ref
TEXT ·nextVectorized(SB), NOSPLIT, $0-44
	MOVQ         t+0(FP), NODES
	MOVQ         tree_nodes(NODES), NODES
	SUBQ         $(const_nodeKind*node__size/8), NODES
	MOVQ         p+8(FP), PROBE
	MOVQ         pending+16(FP), ROWS
	MOVQ         floor+24(FP), FLOOR
	MOVL         from+32(FP), CHILD
	MOVL         limit+36(FP), LIMIT
	VMOVD        LIMIT, X14
	VPBROADCASTD X14, LIMITS
	VPXOR        ZERO, ZERO, ZERO
	IMUL3Q       $row__size, stack_depth(ROWS), ROW
	ADDQ         $stack_rows, ROWS
	IMUL3Q       $row__size, FLOOR, FLOOR
	ADDQ         ROWS, ROW
	ADDQ         ROWS, FLOOR
	LEAQ         (const_maxPending*row__size)(ROWS), FULL
	TESTL        CHILD, CHILD
	JNZ          visit

resume:
	XORL    CHILD, CHILD
	CMPQ    ROW, FLOOR
	JEQ     done
	SUBQ    $row__size, ROW
	VMOVDQU row_ranks(ROW), RANKS
	VMOVDQU row_children(ROW), CHILDREN

choose:
	VPERM2I128 $1, RANKS, RANKS, Y2
	VPMINUD    RANKS, Y2, Y2
	VPSHUFD    $0x4e, Y2, Y3
	VPMINUD    Y3, Y2, Y2
	VPSHUFD    $0xb1, Y2, Y3
	VPMINUD    Y3, Y2, Y2           // the least rank, in every lane
	VMOVD      X2, AX
	CMPL       AX, LIMIT
	JHI        resume
	VPERMD     CHILDREN, Y2, Y3
	VMOVD      X3, CHILD
	VPCMPEQD   Y2, RANKS, Y2
	VPOR       Y2, RANKS, RANKS
	VMOVDQU    RANKS, row_ranks(ROW)
	VMOVDQU    CHILDREN, row_children(ROW)
	VMOVMSKPS  RANKS, AX
	LEAQ       row__size(ROW), CX
	CMPL       AX, $0xff
	CMOVQNE    CX, ROW              // the row stays only if a child is left in it

visit:
	// A ref's index starts at its fourth bit, so an eighth of the size takes it to its address.
	TESTL  $(const_kindMask&~const_nodeKind), CHILD
	JNE    leaf
	IMUL3Q $(node__size/8), CHILD, PARENT
	ADDQ   NODES, PARENT
	CMPB   probe_still(PROBE), $0
	JNE    nodeForPoint

	SLAB(0, RANKS, LEAVE)
	SLAB(1, Y6, Y7)
	SLAB(2, Y8, Y9)
	VPMAXSD ZERO, RANKS, RANKS
	VPMAXSD Y6, Y8, Y8
	VPMAXSD Y8, RANKS, RANKS
	VPMINSD LIMITS, LEAVE, LEAVE
	VPMINSD Y7, Y9, Y9
	VPMINSD Y9, LEAVE, LEAVE
	CMPL    probe_small(PROBE), $0
	JNE     nodeForSphere

label:
	// A child is missed if it is unused, or if the query leaves it before it enters.
	VPCMPGTD  LEAVE, RANKS, Y2
	VPCMPEQD  (PARENT), ZERO, Y3 // the children come first in a node and in a leaf
	VPOR      Y3, Y2, Y2
	VMOVMSKPS Y2, AX
	XORL      $0xff, AX
	JEQ       resume
	LEAL      -1(AX), CX
	TESTL     AX, CX
	JNE       several
	BSFL      AX, AX
	MOVL      (PARENT)(AX*4), CHILD
	JMP       visit

several:
	CMPQ    ROW, FULL
	JEQ     done
	VMOVDQU (PARENT), CHILDREN
	VPSRLD  $3, RANKS, RANKS
	VPSLLD  $3, RANKS, RANKS
	VPOR    laneNumbers<>(SB), Y2, Y2
	VPOR    Y2, RANKS, RANKS
	JMP     choose

nodeForSphere:
	FENCES(fenceSphere, fencedSphere)
	VBROADCASTSS ·walkConstants+0(SB), Y1
	HALF(0, Y10)
	HALF(1, Y11)
	HALF(2, Y12)
	SQUARE(Y10, Y11, Y12, Y6)
	VBROADCASTSS probe_small(PROBE), Y13
	VMULPS       Y13, Y13, Y13
	VCMPPS       LESS, Y13, Y6, Y13
	SMALL
	VSQRTPS      Y6, Y6
	CENTRE(0, Y10, Y3)
	CENTRE(1, Y11, Y4)
	CENTRE(2, Y12, Y5)
	MEET
	VPCMPEQD     Y1, Y1, Y1
	VPSRLD       $1, Y1, Y1   // all but the sign
	VANDPS       Y1, Y3, Y6
	VMULPS       Y10, Y6, Y6
	VANDPS       Y1, Y4, Y10
	VFMADD231PS  Y11, Y10, Y6
	VANDPS       Y1, Y5, Y10
	VFMADD231PS  Y12, Y10, Y6

advance:
	// The extents are in Y6, and the rest as MEET left it. Only small children take the result.
	VSQRTPS      Y9, Y10
	VSUBPS       Y6, Y9, Y9
	VBROADCASTSS (probe_margin+4*const_anyAxis)(PROBE), Y6
	VFNMADD231PS Y10, Y6, Y9
	DOT(probe_direction, Y6)
	VMAXPS       ZERO, Y6, Y6
	VDIVPS       Y6, Y9, Y9
	VMAXPS       ZERO, Y9, Y9
	VADDPS       Y9, Y7, Y7
	VBLENDVPS    Y13, Y7, RANKS, RANKS
	VBLENDVPS    Y13, Y8, LEAVE, LEAVE
	JMP          label

nodeForPoint:
	GAP(0, RANKS)
	GAP(1, Y6)
	GAP(2, Y7)
	VMULPS      RANKS, RANKS, RANKS
	VFMADD231PS Y6, Y6, RANKS
	VFMADD231PS Y7, Y7, RANKS
	VMOVDQA     LIMITS, LEAVE
	FENCES(fencePoint, fencedPoint)
	JMP         label

leaf:
	MOVL         CHILD, AX
	XORL         $const_leafKind, AX
	TESTL        $const_kindMask, AX
	JNE          done
	MOVQ         t+0(FP), CX
	IMUL3Q       $(leaf__size/8), AX, PARENT
	ADDQ         tree_leaves(CX), PARENT
	VECTOR(probe_from, Y7, Y8, Y9)
	VBROADCASTSS (probe_margin+4*const_anyAxis)(PROBE), Y13
	DEPTH(leaf_face, Y3)
	CMPB         probe_still(PROBE), $0
	JNE          leafForPoint

	VECTOR(probe_direction, Y10, Y11, Y12)
	CLIMB(leaf_face, Y4)
	VADDPS Y13, Y3, Y5
	VSUBPS Y13, Y3, Y6
	VDIVPS Y4, Y5, Y5
	VDIVPS Y4, Y6, Y6
	VMINPS Y5, Y6, RANKS
	VMAXPS Y5, Y6, LEAVE
	VMAXPS ZERO, RANKS, RANKS
	VMINPS LIMITS, LEAVE, LEAVE
	EDGE(0)
	EDGE(1)
	EDGE(2)
	CMPL   probe_small(PROBE), $0
	JEQ    label

	VMOVUPS      (leaf_discs+discs_radius)(PARENT), Y6
	VBROADCASTSS probe_small(PROBE), Y13
	VCMPPS       LESS, Y13, Y6, Y13
	SMALL
	DISCS
	MEET
	FLAT(·walkConstants+4(SB))
	VMULPS       (leaf_discs+discs_radius)(PARENT), Y6, Y6
	JMP          advance

leafForPoint:
	VPSLLD       $1, Y3, RANKS
	DEPTH(leaf_edges+0*plane__size, Y10)
	DEPTH(leaf_edges+1*plane__size, Y11)
	DEPTH(leaf_edges+2*plane__size, Y12)
	DISCS
	SQUARE(Y3, Y4, Y5, Y9)
	FLAT(·walkConstants+8(SB))
	VMOVUPS      (leaf_discs+discs_radius)(PARENT), Y4
	VSUBPS       Y6, Y4, Y4
	VMINPS       Y11, Y10, Y10
	VMINPS       Y12, Y10, Y10
	VMINPS       Y10, Y4, Y4
	VBROADCASTSS (probe_stretch+4*const_anyAxis)(PROBE), Y10
	VPSRLD       $1, RANKS, Y3    // without its sign
	VSUBPS       Y13, Y3, Y3
	VMAXPS       ZERO, Y3, Y3
	VADDPS       Y13, Y4, Y4
	VMINPS       ZERO, Y4, Y4
	VMULPS       Y10, Y3, Y3
	VMULPS       Y10, Y4, Y4
	VMULPS       Y3, Y3, RANKS
	VFMADD231PS  Y4, Y4, RANKS
	VMOVDQA      LIMITS, LEAVE
	JMP          label

done:
	SUBQ ROWS, ROW
	SHRQ $6, ROW // row__size
	MOVQ ROW, (stack_depth-stack_rows)(ROWS)
	MOVL CHILD, ret+40(FP)
	VZEROUPPER
	RET
