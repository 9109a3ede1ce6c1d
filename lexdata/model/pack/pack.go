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
	body, err := appendParts(nil, textWindow, append(shape, c.Origin...), []byte(strings.Join(c.Spellings, "\n")), scores)
	if err != nil {
		return nil, err
	}
	var weights [][]byte
	for _, t := range c.Layout().Tensors {
		if len(c.Tensors[t.Name]) != t.Size {
			return nil, fmt.Errorf("the tensor %s has %d bytes, and the shape needs %d", t.Name, len(c.Tensors[t.Name]), t.Size)
		}
		weights = slices.AppendSeq(weights, slices.Chunk(c.Tensors[t.Name], partSize))
	}
	if body, err = appendParts(body, weightWindow, weights...); err != nil {
		return nil, err
	}
	file := []byte(model.Magic)
	for _, field := range []uint32{model.Version, uint32(len(body)), crc32.ChecksumIEEE(body)} {
		file = binary.LittleEndian.AppendUint32(file, field)
	}
	return append(file, body...), nil
}

// Weights repeat only by chance, and a chance match costs more than its bytes would. A small window finds few.
const weightWindow, textWindow = 8 << 10, 256 << 10

func appendParts(body []byte, window int, parts ...[]byte) ([]byte, error) {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(window),
		zstd.WithAllLitEntropyCompression(true), zstd.WithEncoderCRC(false), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	for _, part := range parts {
		packed := encoder.EncodeAll(part, nil)
		body = append(binary.LittleEndian.AppendUint32(body, uint32(len(packed))), packed...)
	}
	return body, encoder.Close()
}
