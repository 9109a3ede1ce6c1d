//go:build !js

package encoder

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"slices"
	"sync"
	"testing"
)

// A reference is a pair as the trainer's libraries read it, on the weights of the shipped file.
type reference struct {
	First, Second string
	Pieces        []Piece
	Logits        Logits
	Skimmed       int
	SkimmedLogits Logits
}

func setUp(t testing.TB) (*Encoder, []reference) {
	t.Helper()
	e, err := Open(nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile("testdata/pytorch.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var references []reference
	for line := range bytes.Lines(file) {
		var r reference
		if err := json.Unmarshal(line, &r); err != nil {
			t.Fatal(err)
		}
		references = append(references, r)
	}
	return e, references
}

func inputsOf(references []reference) (inputs [][]Piece) {
	for _, r := range references {
		inputs = append(inputs, r.Pieces)
	}
	return inputs
}

func TestPiecesAreTheTrainers(t *testing.T) {
	e, references := setUp(t)
	for _, r := range references {
		if got := Pair(e.Append(nil, r.First), e.Append(nil, r.Second)); !slices.Equal(got, r.Pieces) {
			t.Errorf("%q, %q:\n got %v\nwant %v", r.First, r.Second, got, r.Pieces)
		}
	}
}

const tolerance = 0.02 // activations are rounded to 14 bits here, and not there

func TestLogitsArePyTorchs(t *testing.T) {
	e, references := setUp(t)
	if len(references) < 500 {
		t.Errorf("only %d pairs", len(references))
	}
	worst := 0.0
	for i, logits := range e.Classify(inputsOf(references), 0) {
		for n, want := range references[i].Logits {
			gap := math.Abs(float64(logits[n] - want))
			if worst = max(worst, gap); !(gap <= tolerance) {
				t.Errorf("%q: got %v, want %v", references[i].First, logits, references[i].Logits)
				break
			}
		}
	}
	t.Logf("the largest gap is %.4f", worst)
}

func TestSkimmedLogitsAreTheTrainers(t *testing.T) {
	e, references := setUp(t)
	for _, r := range references[:60] {
		got := e.Classify([][]Piece{r.Pieces}, r.Skimmed)[0]
		if r.Skimmed == 0 || !slices.EqualFunc(got[:], r.SkimmedLogits[:], func(a, b float32) bool { return math.Abs(float64(a-b)) <= tolerance }) {
			t.Errorf("%q, less %d pieces: got %v, want %v", r.First, r.Skimmed, got, r.SkimmedLogits)
		}
	}
}

func TestConcurrentAndBatchedPassesGiveTheSameBits(t *testing.T) {
	e, references := setUp(t)
	inputs := inputsOf(references[len(references)-16:])
	var alone sync.WaitGroup
	for i, want := range e.Classify(inputs, 3) {
		alone.Go(func() {
			if got := e.Classify(inputs[i:i+1], 3)[0]; got != want {
				t.Errorf("input %d: %v alone, %v in a batch", i, got, want)
			}
		})
	}
	alone.Wait()
}

func BenchmarkPassOf48Pieces(b *testing.B) {
	e, references := setUp(b)
	input := [][]Piece{references[len(references)-1].Pieces[:48]}
	for b.Loop() {
		e.Classify(input, 0)
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := openOwn(nil, nil); err != nil {
			b.Fatal(err)
		}
	}
}
