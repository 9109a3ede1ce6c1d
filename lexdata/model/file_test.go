//go:build !js

package model_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/gistmark/gistmark/lexdata/model"
	"github.com/gistmark/gistmark/lexdata/model/pack"
)

var tiny = model.Shape{Width: 64, Inner: 64, Layers: 1, Pieces: 264, Longest: 128}

// tinySize is the sum of docs/model.md's table: two embeddings, eight products and four norms.
const tinySize = (264+256)*(64+4) + (7*64+4)*(64+4+4) + 4*2*4*64

func read(source io.Reader) (*model.File, []byte, error) {
	f, err := model.Open(source)
	if err != nil {
		return nil, nil, err
	}
	weights := make([]byte, f.Layout().Size)
	return f, weights, f.ReadWeights(func(address int, part []byte) { copy(weights[address:], part) })
}

// spelledOut writes a file without the packer: each part is a zstd frame of one stored block.
func spelledOut(parts ...[]byte) []byte {
	var body []byte
	for _, part := range parts {
		frame := binary.LittleEndian.AppendUint32([]byte("\x28\xb5\x2f\xfd\xa0"), uint32(len(part)))
		frame = append(binary.LittleEndian.AppendUint32(frame, uint32(len(part)<<3|1))[:len(frame)+3], part...)
		body = append(binary.LittleEndian.AppendUint32(body, uint32(len(frame))), frame...)
	}
	file := binary.LittleEndian.AppendUint32([]byte("GISTMODL\x01\x00\x00\x00"), uint32(len(body)))
	return append(binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(body)), body...)
}

var tinyParts = [][]byte{
	[]byte("\x40\x00\x00\x00\x40\x00\x00\x00\x01\x00\x00\x00\x08\x01\x00\x00\x80\x00\x00\x00a test"),
	[]byte("a\nab\nb\n▁"),
	[]byte("\xff\xff\xfe\xff\x00\xff\x01\x00"),
	bytes.Repeat([]byte{7}, 100),
	bytes.Repeat([]byte{9}, tinySize-100),
}

func TestAFileSpelledOut(t *testing.T) {
	f, weights, err := read(iotest.HalfReader(bytes.NewReader(spelledOut(tinyParts...))))
	if err != nil {
		t.Fatal(err)
	}
	if f.Shape != tiny || f.Origin != "a test" || !slices.Equal(f.Spellings, []string{"a", "ab", "b", "▁"}) ||
		!slices.Equal(f.Scores, []int16{-1, -2, -256, 1}) || !bytes.Equal(weights, slices.Concat(tinyParts[3:]...)) {
		t.Errorf("read %+v, %q, %q, %v", f.Shape, f.Origin, f.Spellings, f.Scores)
	}
}

func packed(t testing.TB) (file, weights []byte) {
	c := pack.Contents{Shape: tiny, Spellings: []string{"a", "b", "c", "d"}, Scores: make([]int16, 4), Tensors: map[string][]byte{}}
	random := rand.New(rand.NewPCG(1, 1))
	for _, tensor := range tiny.Layout().Tensors {
		for range tensor.Size {
			weights = append(weights, byte(int8(3*random.NormFloat64())))
		}
		c.Tensors[tensor.Name] = weights[len(weights)-tensor.Size:]
	}
	file, err := pack.File(c)
	if err != nil {
		t.Fatal(err)
	}
	return file, weights
}

func TestWhatIsPackedIsRead(t *testing.T) {
	file, want := packed(t)
	if _, got, err := read(bytes.NewReader(file)); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the weights differ: %v", err)
	}
}

func codeOf(file []byte) string {
	_, _, err := read(bytes.NewReader(file))
	if refusal, ok := errors.AsType[*model.Error](err); ok {
		return refusal.Code
	}
	return ""
}

func TestDamageIsRefused(t *testing.T) {
	file, _ := packed(t)
	for at := 0; at < len(file); at += 1 + at/10 {
		changed := bytes.Clone(file)
		changed[at] ^= 0x10
		want := "invalid_model"
		if at >= 8 && at < 12 {
			want = "model_too_new"
		}
		if codeOf(changed) != want || codeOf(file[:at]) != "invalid_model" {
			t.Errorf("a change at byte %d gives %q, and a cut %q", at, codeOf(changed), codeOf(file[:at]))
		}
	}
	with := func(i int, part string) []byte {
		return spelledOut(slices.Replace(slices.Clone(tinyParts), i, i+1, []byte(part))...)
	}
	for name, file := range map[string][]byte{
		"a byte too many":     append(file, 0),
		"a huge shape":        with(0, strings.Repeat("\x00\x00\x00\x40", 5)),
		"pieces out of order": with(1, "b\na\nc\nd"),
		"too few scores":      with(2, "\x00\x00"),
		"too many weights":    with(3, strings.Repeat("x", 101)),
		"too few weights":     with(3, "x"),
	} {
		if codeOf(file) != "invalid_model" {
			t.Errorf("%s is not refused", name)
		}
	}
}

func TestTheShippedModelStatesItsOrigin(t *testing.T) {
	f, _, err := read(strings.NewReader(model.English))
	if err != nil || !strings.Contains(f.Origin, "nli-deberta-v3-xsmall@") || !strings.Contains(f.Origin, "SHA-256") {
		t.Fatal(f, err)
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(spelledOut(tinyParts...))
	f.Fuzz(func(t *testing.T, file []byte) {
		opened, err := model.Open(bytes.NewReader(file))
		if err == nil {
			err = opened.ReadWeights(func(int, []byte) {})
		}
		if _, ok := errors.AsType[*model.Error](err); err != nil && !ok {
			t.Error(err)
		}
	})
}
