package entail

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/judge/encoder"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

var table, _ = lexdata.Default()
var reader = reading.New(table)

func passage(text string) Passage { return NewPassage(reader.Read(text)) }

func TestPassage(t *testing.T) {
	for text, want := range map[string]string{
		"It CAN’T  melt ,so it isnt <b>ice</b>!": "it can not melt, so it is not ice",
		"The dog's bowl ( at 2:30 ).":            "the dog's bowl (at 2:30)",
		"x=2 is well-known":                      "x=2 is well-known",
		"...":                                    "",
	} {
		if got := passage(text).String(); got != want {
			t.Errorf("%q is shown as %q, want %q", text, got, want)
		}
	}
}

func TestReplace(t *testing.T) {
	for text, want := range map[string]string{"0.5 km, I think": "500 m, i think", "0.5 km/h": "0.5 km/h"} {
		if got := passage(text).Replace(claim.Span{End: 6}, passage("It is 500 m."), claim.Span{Start: 6, End: 11}).String(); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}

func TestTheLeadHasWhatBearsOnTheKey(t *testing.T) {
	filler := strings.Repeat("The afternoon went by and nothing much at all happened in the quiet little town. ", 20)
	k := key.New(reader, meaning.NewDictionary(table), key.Source{
		Context: filler + "She hid the letter under the stairs. " + filler, Question: filler + "Where was it?", Points: [][]string{{"Under the stairs"}},
	})
	lead := NewLeads(k).For(k.Points[0][0])
	if !strings.Contains(lead, "under the stairs.") || !strings.HasSuffix(lead, "where was it? answer:") || len(strings.Fields(lead)) > leadWords+1 {
		t.Error(lead)
	}
}

func TestWindowsFitAndLeaveNothingOut(t *testing.T) {
	e, err := encoder.Open(nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	random, words := rand.New(rand.NewPCG(1, 1)), []string{"the ", "water ", "boils. ", "not ", "qzxjvkw", "水", "ice, "}
	text := func() Passage {
		var text strings.Builder
		for range 1 + random.IntN([]int{10, 100, 600}[random.IntN(3)]) {
			text.WriteString(words[random.IntN(len(words))])
		}
		return passage(text.String())
	}
	for range 200 {
		s, q := New(e).Begin(), Query{Answer: text(), Reference: text()}
		s.lead = make([]encoder.Piece, random.IntN(longestLead+1))
		g := s.cut(q)
		if slices.ContainsFunc(g.inputs(s.lead), func(input []encoder.Piece) bool { return len(input) > e.Longest }) {
			t.Fatalf("an input is too long for %q and %q", q.Answer, q.Reference)
		}
		for i, windows := range [][]window{g.answer, g.reference} {
			whole, read := s.spell([]Passage{q.Answer, q.Reference}[i]).pieces, 0
			for _, w := range windows {
				// A window is a slice of all the pieces, so its room to spare says where it starts.
				first := cap(windows[0].pieces) - cap(w.pieces)
				if first > read || !slices.Equal(w.pieces, whole[first:first+len(w.pieces)]) {
					t.Fatalf("pieces %d to %d of %q are left out", read, first, q)
				}
				read = first + len(w.pieces)
			}
			if read != len(whole) {
				t.Fatalf("%d pieces of %d are read", read, len(whole))
			}
		}
	}
}

func TestAContradictionInOneWindowOutweighsAnother(t *testing.T) {
	g := grid{answer: []window{{Span: claim.Span{End: 5}}, {Span: claim.Span{Start: 6, End: 9}}}, reference: make([]window, 1)}
	meets := Chances{Correct: 0.8, Incorrect: 0.2}
	if r := g.combine([]Chances{{Incorrect: 1}, meets}); r.Chances != meets || r.Stretch.Start != 6 {
		t.Errorf("beside an idle window: %+v", r)
	}
	if r := g.combine([]Chances{{Contradictory: 1}, meets}); r.Contradictory != 1 || r.Stretch.End != 5 {
		t.Errorf("beside a contradiction: %+v", r)
	}
}
