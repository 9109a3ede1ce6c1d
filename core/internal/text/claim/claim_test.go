package claim

import (
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core/internal/text/meaning"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

func parse(t *testing.T, text string) *Statement {
	t.Helper()
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	return (&Parser{Dictionary: meaning.NewDictionary(table)}).Parse(reading.New(table).Read(text))
}

// outline writes the units' lemmas, with "|" between clauses and whatever mark gives each.
func outline(s *Statement, mark func(*Unit) string) string {
	var words []string
	for i := range s.Units {
		u := &s.Units[i]
		if i > 0 && u.Clause != s.Units[i-1].Clause {
			words = append(words, "|")
		}
		if u.Entry != nil {
			words = append(words, mark(u)+u.Entry.Text)
		} else if u.Kind == Number {
			words = append(words, mark(u)+s.Quote(u.Span))
		}
	}
	return strings.Join(words, " ")
}

func TestScopeOfDenials(t *testing.T) {
	denied := func(u *Unit) string { return map[bool]string{true: "¬"}[u.Negated] }
	for text, want := range map[string]string{
		"A bat is not a bird.":                          "bat ¬bird",
		"sound cant travel in a vacuum":                 "sound ¬travel ¬vacuum",
		"It is not really a mammal":                     "¬mammal",
		"Not the distance but the tilt":                 "¬distance | tilt",
		"It is solid, not liquid":                       "solid | ¬liquid",
		"Sedimentary, rather than igneous":              "sedimentary | ¬igneous",
		"It is not only a wave but also a particle":     "wave particle",
		"There is no heat, light or sound":              "¬heat ¬light ¬sound",
		"It does not melt or burn the wire":             "¬melt | ¬burn ¬wire",
		"The wire does not melt because it is thick":    "wire ¬melt | thick",
		"I'm not sure, but it evaporates":               "evaporate",
		"It is not true that lead is soft":              "¬lead ¬soft",
		"I don't think it floats":                       "¬float",
		"Coal is a non-renewable fuel":                  "coal ¬renewable fuel",
		"It has no effect on the tides":                 "unaffected tide",
		"No, the switch turns off the bulb":             "switch turn_off bulb",
		"The price goes up and the demand goes down":    "price go_up | demand go_down",
		"1) France 2) Russia":                           "france russia",
		"bulb A stays on while bulb B is in the drawer": "bulb a stay on | bulb b drawer",
	} {
		if got := outline(parse(t, text), denied); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestRoles(t *testing.T) {
	role := func(u *Unit) string {
		if u.Side == Standard {
			return "than:"
		}
		return map[Role]string{Agent: "agent:", Patient: "patient:", Source: "from:", Goal: "to:", Divisor: "by:"}[u.Role]
	}
	for text, want := range map[string]string{
		"Owls eat mice.":                      "agent:owl eat patient:mouse",
		"Mice are eaten by owls.":             "patient:mouse eat agent:owl",
		"State law overrides federal law":     "agent:state agent:law override patient:federal patient:law",
		"Heat flows from the tea to the cup.": "agent:heat flow from:tea to:cup",
		"Lead is heavier than the tin.":       "lead heavy than:tin",
		"v = d / t":                           "v equal d divide by:t",
	} {
		if got := outline(parse(t, text), role); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestStance(t *testing.T) {
	for text, want := range map[string]Stance{
		"Yes": Yes, "nope, it has eight legs": No, "No because it is cold": No, "False.": No, "yes and no": Both,
		"No work is done": NoStance, "There is no gap": NoStance, "That statement is the true one": NoStance,
	} {
		if got := parse(t, text).Stance; got != want {
			t.Errorf("%q gave %v, want %v", text, got, want)
		}
	}
}

func TestLists(t *testing.T) {
	for text, want := range map[string]string{
		"wind, solar power and coal": "wind & solar power & coal",
		"by water or by ice":         "water / ice",
		"herbivore / plant eater":    "herbivore / plant eater",
		"the newton (N)":             "newton / N",
		"It melts and it boils":      "",
	} {
		s, got := parse(t, text), ""
		for _, list := range s.Lists {
			var members []string
			for _, member := range list.Members {
				members = append(members, s.Quote(s.SpanOf(member)))
			}
			got += strings.Join(members, map[bool]string{true: " / ", false: " & "}[list.Or])
		}
		if got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}
