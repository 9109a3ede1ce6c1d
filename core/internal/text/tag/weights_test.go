package tag

import (
	"bytes"
	"compress/gzip"
	"math/rand/v2"
	"testing"
)

func TestWeightsFileByteByByte(t *testing.T) {
	var transitions Transitions
	transitions[X][NN] = -2
	file := EncodeWeights(&transitions, map[Feature][]Weight{3<<12 | 0xabc: {{NN, 5}, {VB, -1}}})

	want := append([]byte("gmtg\x01"), make([]byte, 40*40+16384)...)
	want[5+1] = 0xfe
	want[5+40*40+3] = 3
	want = append(want, 0xc1, 0xab, 1, 5, 5, 0xff)
	if !bytes.Equal(file, want) {
		t.Errorf("got %d bytes ending % x", len(file), file[len(file)-6:])
	}
}

func TestWeightsAreFoundAgain(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	const crowded = 1 << 20 // so that many features share a bucket
	features := map[Feature][]Weight{}
	for range 1000 {
		var list []Weight
		for _, tag := range random.Perm(Count)[:1+random.IntN(MaxWeights)] {
			list = append(list, Weight{Tag(tag), int8(random.Int())})
		}
		features[Feature(random.IntN(crowded))] = list
	}
	w := openWeights(string(EncodeWeights(new(Transitions), features)))
	for feature := range Feature(crowded) {
		var got, want scores
		w.add(&got, []Feature{feature})
		for _, weight := range features[feature] {
			want[weight.Tag] = int16(weight.Value)
		}
		if got != want {
			t.Fatalf("feature %x: got %v, want %v", feature, got, want)
		}
	}
}

func TestShippedWeightsFitTheirShareOfTheDownload(t *testing.T) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write([]byte(shippedFile)); err != nil || w.Close() != nil || packed.Len() > 200_000 {
		t.Errorf("%d bytes gzipped, error %v", packed.Len(), err)
	}
}

func BenchmarkOpen(b *testing.B) {
	for b.Loop() {
		openWeights(shippedFile)
	}
}
