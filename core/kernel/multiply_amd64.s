#include "textflag.h"

// Adds the products of two rows, in Y8 and Y9, with one output's weights.
#define DOT(offset, first, second) \
	VMOVDQU  offset(AX), Y10; \
	VPMADDWD Y10, Y8, Y11; \
	VPMADDWD Y10, Y9, Y12; \
	VPADDD   Y11, first, first; \
	VPADDD   Y12, second, second

// Stores the totals of four registers.
#define TOTAL(a, b, c, d) \
	VPHADDD      b, a, a; \
	VPHADDD      d, c, c; \
	VPHADDD      c, a, Y10; \
	VEXTRACTI128 $1, Y10, X11; \
	VPADDD       X11, X10, X10; \
	VMOVDQU      X10, (DI); \
	LEAQ         (DI)(R10*4), DI

// func multiplyFour(sums, input, weights, panel *byte, rows, width, outputs int)
TEXT ·multiplyFour(SB), NOSPLIT, $0-56
	MOVQ sums+0(FP), DI
	MOVQ input+8(FP), SI
	MOVQ weights+16(FP), DX
	MOVQ panel+24(FP), BX
	MOVQ rows+32(FP), CX
	MOVQ width+40(FP), R9
	MOVQ outputs+48(FP), R10
	LEAQ (BX)(R9*8), R11 // the panel's end
	LEAQ (R9)(R9*2), R12
	MOVQ BX, AX

widen:
	VPMOVSXBW (DX), Y0
	VPMOVSXBW (DX)(R9*1), Y1
	VPMOVSXBW (DX)(R9*2), Y2
	VPMOVSXBW (DX)(R12*1), Y3
	VMOVDQU   Y0, (AX)
	VMOVDQU   Y1, 32(AX)
	VMOVDQU   Y2, 64(AX)
	VMOVDQU   Y3, 96(AX)
	ADDQ      $16, DX
	ADDQ      $128, AX
	CMPQ      AX, R11
	JB        widen

pair:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	VPXOR Y4, Y4, Y4
	VPXOR Y5, Y5, Y5
	VPXOR Y6, Y6, Y6
	VPXOR Y7, Y7, Y7
	MOVQ  BX, AX

columns:
	VMOVDQU (SI), Y8
	VMOVDQU (SI)(R9*2), Y9
	DOT(0, Y0, Y4)
	DOT(32, Y1, Y5)
	DOT(64, Y2, Y6)
	DOT(96, Y3, Y7)
	ADDQ    $32, SI
	ADDQ    $128, AX
	CMPQ    AX, R11
	JB      columns

	TOTAL(Y0, Y1, Y2, Y3)
	TOTAL(Y4, Y5, Y6, Y7)
	LEAQ (SI)(R9*2), SI
	SUBQ $2, CX
	JG   pair
	VZEROUPPER
	RET
