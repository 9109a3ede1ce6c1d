package pack

import (
	"encoding/binary"
	"slices"

	"github.com/klauspost/compress/huff0"
)

// From RFC 8878.
const (
	// frameOpening is the magic number, and the flags of a single segment with a size of four bytes.
	frameOpening              = "\x28\xb5\x2f\xfd\xa0"
	largestBlock              = 128 << 10
	rawBlock, compressedBlock = 0, 2
	// fourStreams opens Huffman-coded literals, whose two sizes have 18 bits each.
	fourStreams = 0b1110
	noSequences = 0
)

// literalFrame returns a zstd frame of Huffman-coded bytes alone. Weights repeat only by chance, and zstd's encoder
// cannot be told to pass over such matches, which save nothing and are slow to unpack.
func literalFrame(part []byte) []byte {
	frame, left := binary.LittleEndian.AppendUint32([]byte(frameOpening), uint32(len(part))), len(part)
	for block := range slices.Chunk(part, largestBlock) {
		left -= len(block)
		header := rawBlock << 1
		// The error says that the bytes do not compress.
		if coded, _, err := huff0.Compress4X(block, nil); err == nil && len(coded)+6 < len(block) {
			sizes := binary.LittleEndian.AppendUint64(nil, fourStreams|uint64(len(block))<<4|uint64(len(coded))<<22)
			header, block = compressedBlock<<1, slices.Concat(sizes[:5], coded, []byte{noSequences})
		}
		if header |= len(block) << 3; left == 0 {
			header |= 1
		}
		frame = append(append(frame, byte(header), byte(header>>8), byte(header>>16)), block...)
	}
	return frame
}
