// Package pack writes the language model's file.
package pack

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/gistmark/gistmark/lexdata/model"
)

// Contents is all that a file holds.
type Contents struct {
	model.Shape
	Origin    string
	Spellings []string
	Scores    []int16
	// Tensors has the bytes of each tensor of the Layout, by its name.
	Tensors map[string][]byte `json:"-"`
}

// partSize leaves room for a part that does not compress.
const partSize = model.MaxPart - 64<<10

// File returns the file of a model. The same contents give the same bytes.
func File(c Contents) ([]byte, error) {
	var shape, scores []byte
	for _, size := range []int{c.Width, c.Inner, c.Layers, c.Pieces, c.Longest} {
		shape = binary.LittleEndian.AppendUint32(shape, uint32(size))
	}
	for _, score := range c.Scores {
		scores = binary.LittleEndian.AppendUint16(scores, uint16(score))
	}
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(256<<10), zstd.WithEncoderCRC(false))
	if err != nil {
		return nil, err
	}
	var body []byte
	add := func(frame []byte) {
		body = append(binary.LittleEndian.AppendUint32(body, uint32(len(frame))), frame...)
	}
	for _, part := range [][]byte{append(shape, c.Origin...), []byte(strings.Join(c.Spellings, "\n")), scores} {
		add(encoder.EncodeAll(part, nil))
	}
	for _, t := range c.Layout().Tensors {
		if len(c.Tensors[t.Name]) != t.Size {
			return nil, fmt.Errorf("the tensor %s has %d bytes, and the shape needs %d", t.Name, len(c.Tensors[t.Name]), t.Size)
		}
		for part := range slices.Chunk(c.Tensors[t.Name], partSize) {
			add(literalFrame(part))
		}
	}
	file := []byte(model.Magic)
	for _, field := range []uint32{model.Version, uint32(len(body)), crc32.ChecksumIEEE(body)} {
		file = binary.LittleEndian.AppendUint32(file, field)
	}
	return append(file, body...), nil
}
