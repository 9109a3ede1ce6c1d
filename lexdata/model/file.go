// Package model is the language model's file: its reader, and the one that gistmark ships. docs/model.md gives the format.
package model

import (
	"encoding/binary"
	"hash/crc32"
	"io"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"
)

const (
	// Magic begins every model.
	Magic = "GISTMODL"
	// Version is the format that this package reads.
	Version = 1
	// MaxPart bounds a part in bytes, packed or not, so that reading needs little memory.
	MaxPart = 640 << 10
)

// Error says why a model was refused.
type Error struct {
	Code    string // "invalid_model", or "model_too_new"
	Message string
}

func (e *Error) Error() string { return e.Message }

func invalid(reason string) *Error {
	return &Error{"invalid_model", "the language model " + reason + ": copy gistmark-model.bin from the package again"}
}

// File is a model whose weights are yet to be read.
type File struct {
	Shape
	// Origin says what the model was made from.
	Origin string
	// Spellings has the pieces after the reserved ones, in byte order, and Scores their log-probabilities in 64ths.
	Spellings []string
	Scores    []int16

	source         io.Reader
	left           int
	checksum, want uint32
	decoder        *zstd.Decoder
	packed, part   []byte
}

// Open reads a model up to its weights. Its errors are of type *Error.
func Open(source io.Reader) (*File, error) {
	var header [len(Magic) + 12]byte
	n, _ := io.ReadFull(source, header[:])
	field := func(i int) uint32 { return binary.LittleEndian.Uint32(header[len(Magic)+4*i:]) }
	switch seen := min(n, len(Magic)); {
	case string(header[:seen]) != Magic[:seen]:
		return nil, invalid("is some other kind of file")
	case n < len(header):
		return nil, invalid("is cut short")
	case field(0) > Version:
		return nil, &Error{"model_too_new", "the language model has format " + strconv.FormatUint(uint64(field(0)), 10) +
			", and this gistmark reads " + strconv.Itoa(Version) + ": use the two from one package"}
	case field(0) == 0:
		return nil, damaged()
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(MaxPart))
	if err != nil {
		return nil, err
	}
	const slack = 16 // lets the decoder copy whole words
	f := &File{source: source, left: int(int32(field(1))), want: field(2), decoder: decoder,
		packed: make([]byte, MaxPart), part: make([]byte, MaxPart+slack)}
	for _, parse := range []func([]byte) bool{f.parseShape, f.parseSpellings, f.parseScores} {
		if part, err := f.nextPart(); err != nil {
			return nil, err
		} else if !parse(part) {
			return nil, damaged()
		}
	}
	return f, nil
}

func damaged() *Error { return invalid("is damaged") }

func (f *File) parseShape(part []byte) bool {
	for _, size := range []*int{&f.Width, &f.Inner, &f.Layers, &f.Pieces, &f.Longest} {
		if len(part) < 4 {
			return false
		}
		*size, part = int(binary.LittleEndian.Uint32(part)), part[4:]
	}
	f.Origin = string(part)
	return f.isSupported()
}

func (f *File) parseSpellings(part []byte) bool {
	f.Spellings = strings.Split(string(part), "\n")
	for i := 1; i < len(f.Spellings); i++ {
		if f.Spellings[i-1] >= f.Spellings[i] {
			return false
		}
	}
	return len(f.Spellings) == f.Pieces-ReservedPieces && f.Spellings[0] != ""
}

func (f *File) parseScores(part []byte) bool {
	f.Scores = make([]int16, len(part)/2)
	for i := range f.Scores {
		f.Scores[i] = int16(binary.LittleEndian.Uint16(part[2*i:]))
	}
	return len(part) == 2*len(f.Spellings)
}

// ReadWeights passes the weights to keep a part at a time, each with its address in the Layout. A part is valid only
// during the call. The checksum comes last, so nothing that was kept may be used unless the result is nil.
func (f *File) ReadWeights(keep func(address int, part []byte)) error {
	for address, size := 0, f.Layout().Size; address < size; {
		part, err := f.nextPart()
		if err != nil {
			return err
		}
		if len(part) == 0 || address+len(part) > size {
			return damaged()
		}
		keep(address, part)
		address += len(part)
	}
	if more, _ := io.ReadFull(f.source, f.packed[:1]); more > 0 || f.left != 0 || f.checksum != f.want {
		return invalid("is damaged (its checksum does not match)")
	}
	return nil
}

func (f *File) nextPart() ([]byte, error) {
	if err := f.read(f.packed[:4]); err != nil {
		return nil, err
	}
	size := binary.LittleEndian.Uint32(f.packed)
	if size > MaxPart {
		return nil, damaged()
	}
	if err := f.read(f.packed[:size]); err != nil {
		return nil, err
	}
	part, err := f.decoder.DecodeAll(f.packed[:size], f.part[:0])
	if err != nil {
		return nil, damaged()
	}
	return part, nil
}

func (f *File) read(into []byte) error {
	if f.left -= len(into); f.left < 0 {
		return damaged()
	}
	if _, err := io.ReadFull(f.source, into); err != nil {
		return invalid("is cut short")
	}
	f.checksum = crc32.Update(f.checksum, crc32.IEEETable, into)
	return nil
}
