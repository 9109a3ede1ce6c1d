package align

import (
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// aligned lays an answer against each reference.
func aligned(t *testing.T, question, answer string, references ...string) (all []*Alignment) {
	t.Helper()
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	k := key.New(reading.New(table), meaning.NewDictionary(table), key.Source{Question: question, Points: [][]string{references}, Literal: true})
	for _, r := range k.Points[0] {
		all = append(all, new(Aligner).Align(k, r, k.Read(answer)))
	}
	return all
}

func TestLinks(t *testing.T) {
	for _, c := range [][3]string{
		{"The rod expands.", "It is the rod that grows", "rod=rod expands=grows"},
		{"The rod expands.", "The rod contracts.", "rod=rod expands≠contracts"},
		{"She walks 1500 m.", "1.5 km", "1500 m=1.5 km"},
		{"carbon dioxide", "CO2", "carbon=CO2 dioxide=CO2"},
		{"the electron", "the proton", ""},
		{"the United States", "the United Kingdom", ""},
	} {
		a := aligned(t, "", c[1], c[0])[0]
		var links []string
		for need, l := range a.Links {
			if l.Unit != None {
				sign := map[bool]string{false: "=", true: "≠"}[l.Relation.Opposes()]
				links = append(links, a.Reference.Quote(a.Reference.Units[need].Span)+sign+a.Answer.Quote(a.Answer.Units[l.Unit].Span))
			}
		}
		if got := strings.Join(links, " "); got != c[2] {
			t.Errorf("%q against %q gave %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestAnEvenNumberOfTurnsCancelsOut(t *testing.T) {
	for answer, turns := range map[string]int{
		"Gold is heavier than tin.": 0, "Gold is lighter than tin.": 1, "Tin is heavier than gold.": 1,
		"Gold is not heavier than tin.": 1, "Tin is lighter than gold.": 2, "Tin is not lighter than gold.": 3,
	} {
		a := aligned(t, "Compare gold and tin.", answer, "Gold is heavier than tin.")[0]
		if p := &a.Pairings[0]; p.Turns() != turns || a.Sound(p) != (turns%2 == 0) {
			t.Errorf("%q has %d turns and covers %.2f, want %d turns", answer, p.Turns(), a.Coverage(a.Whole()), turns)
		}
	}
}

func TestARepeatedWordIsLinkedInTheLikeClause(t *testing.T) {
	a := aligned(t, "", "The soup is hot and the tea is hot.", "The tea is hot.")[0]
	if len(a.Pairings) != 1 || a.Pairings[0].Answer != 1 {
		t.Errorf("the pairings are %+v", a.Pairings)
	}
}

func TestOneMemberMeetsAChoice(t *testing.T) {
	for reference, met := range map[string]bool{"by wind or by ice": true, "by wind and by ice": false} {
		if a := aligned(t, "How is rock worn away?", "by ice", reference)[0]; a.Coverage(a.Whole()) == 1 != met {
			t.Errorf("it covers %.2f of %q", a.Coverage(a.Whole()), reference)
		}
	}
}

func TestPoolTakesThingsFromAnyReference(t *testing.T) {
	for answer, met := range map[string]bool{"copper and granite": true, "copper": false, "copper and copper": false} {
		all := aligned(t, "Name two materials.", answer, "copper and rubber", "granite and cotton")
		Pool(all, 2)
		if slices.ContainsFunc(all, func(a *Alignment) bool { return a.Coverage(a.Whole()) == 1 }) != met {
			t.Errorf("%q: want met to be %v", answer, met)
		}
	}
}
