package main

import (
	"encoding/binary"
	"slices"
)

// lowestAddress is where Go's linker starts the data. An offset in a load or store does not wrap round as a sum does,
// and with a smaller constant than this, only the sum for an address that is never used can wrap.
const lowestAddress = 4096

// foldOffsets moves the constant of "base + constant" into the load or store that takes the sum as its address.
// Go leaves it outside for every argument, result and field, which makes a seventh of all instructions.
func foldOffsets(code []instruction) []instruction {
	var folded []instruction
	for i := 0; i < len(code); i++ {
		if constant, ok := addedConstant(code[i:]); ok {
			if access := accessOf(code[i+3:]); access != nil {
				operands := reader(access.bytes[1:])
				alignment, offset := operands.number(), operands.number()
				access.bytes = binary.AppendUvarint([]byte{access.op(), byte(alignment)}, uint64(offset+constant))
				i += 2
			}
		}
		if last := len(folded) - 1; code[i].op() == opWrap && last >= 0 && folded[last].op() == opExtend {
			folded = folded[:last] // the two cancel out
		} else {
			folded = append(folded, code[i])
		}
	}
	return folded
}

// addedConstant returns the small constant that code begins by adding to a number, before it makes an address of it.
func addedConstant(code []instruction) (int, bool) {
	if len(code) < 3 || code[0].op() != opConst64 || code[1].op() != opAdd64 || code[2].op() != opWrap {
		return 0, false
	}
	digits := reader(code[0].bytes[1:])
	if isNegative := digits[len(digits)-1]&0x40 != 0; isNegative || len(digits) > 2 {
		return 0, false
	}
	constant := digits.number()
	return constant, constant < lowestAddress
}

// accessOf returns the load or store whose address is on top of the stack as code begins, if that is plain to see.
func accessOf(code []instruction) *instruction {
	above := 0 // values on the address
	for i := range code {
		switch op := code[i].op(); {
		case op >= opFirstAccess && op < opFirstStore && above == 0, op >= opFirstStore && op <= opLastAccess && above == 1:
			return &code[i]
		case op == opLocalGet, op >= opConst && op <= opFloat64:
			above++
		case above >= 1 && (op >= opFirstAccess && op < opFirstStore || slices.Contains([]byte{opLocalTee, opWrap, opExtend}, op)):
		case above >= 2 && op >= opAdd64 && op <= opLastBinary64:
			above--
		default:
			return nil
		}
	}
	return nil
}
