package key

import (
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

func keyOf(t *testing.T, question, reference string) *Key {
	t.Helper()
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	return New(reading.New(table), meaning.NewDictionary(table), Source{Question: question, Points: [][]string{{reference}}, Literal: true})
}

func TestDemand(t *testing.T) {
	for question, want := range map[string]Demand{
		"What is a noun?":                    {},
		"Why does ice float?":                {Reason: true},
		"Is a whale warm-blooded?":           {YesOrNo: true},
		"Is a whale a fish or a mammal?":     {},
		"Who wrote Hamlet?":                  {Who: true},
		"Put the planets in order.":          {Order: true},
		"Name two metals.":                   {Several: true, Counted: true, Any: 2},
		"Name the three states of matter.":   {Several: true, Counted: true},
		"What happens to the bulb, and why?": {Reason: true, Several: true, Parts: 2},
	} {
		if got := keyOf(t, question, "gold").Demand; got != want {
			t.Errorf("%q asks for %+v, want %+v", question, got, want)
		}
	}
}

func TestOnlyNewsHasWeight(t *testing.T) {
	for _, c := range [][3]string{
		{"What kind of animal is a dolphin?", "A dolphin is a mammal.", "mammal"},
		{"Is glass a conductor or an insulator?", "Glass is an insulator.", "insulator"},
		{"How much work is done?", "No work is done.", "No"},
		{"Why do metals conduct?", "Metals conduct.", "Metals conduct"}, // with no news, every word counts
		{"Which keyword filters rows?", "The WHERE keyword filters rows.", "WHERE"},
	} {
		r := keyOf(t, c[0], c[1]).Points[0][0]
		var news []string
		for i, n := range r.Needs {
			if n.Weight > 0 {
				news = append(news, r.Quote(r.Units[i].Span))
			}
		}
		if got := strings.Join(news, " "); got != c[2] {
			t.Errorf("the news of %q after %q is %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestStanceOfARestatedQuestion(t *testing.T) {
	k := keyOf(t, "Is a bat a bird?", "No.")
	for answer, want := range map[string]claim.Stance{
		"It is.": claim.Yes, "A bat is a bird.": claim.Yes, "Y": claim.Yes,
		"it isn't": claim.No, "A bat is not a bird.": claim.No, "It has fur.": claim.NoStance,
	} {
		if got := k.Read(answer).Stance; got != want {
			t.Errorf("%q gave %v, want %v", answer, got, want)
		}
	}
}
