package pack

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/klauspost/compress/zstd"
)

func TestALiteralFrameIsZstd(t *testing.T) {
	decoder, err := zstd.NewReader(nil)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{1, 11, 40, 1500, largestBlock, largestBlock + 1, partSize} {
		for _, values := range []int{1, 2, 16, 256} {
			part := make([]byte, size)
			for i := range part {
				part[i] = byte(random.IntN(values))
			}
			frame := literalFrame(part)
			if got, err := decoder.DecodeAll(frame, nil); err != nil || !bytes.Equal(got, part) {
				t.Errorf("%d bytes of %d values: %v", size, values, err)
			}
			if values == 16 && size > 1000 && len(frame) > size*11/20 {
				t.Errorf("%d bytes of four bits take %d", size, len(frame))
			}
		}
	}
}
