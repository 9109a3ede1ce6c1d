package intent

import (
	"slices"
	"strings"
	"testing"
)

func TestTurnsAreToldApart(t *testing.T) {
	for want, turns := range map[Intent][]string{
		Answer: {"they hate each other", "they are still there", "friction?", "not guilty", "how quickly he walked", "when water boils",
			"idk maybe the nucleus", "it helps plants grow", "no", "42", "so nobody knows who you voted for", "x = 3"},
		Help:   {"whats the formula", "can you explain", "one more hint plz", "can I have a hint", "Could you give me a little clue?"},
		Word:   {"whats friction?", "What does “velocity” mean?", "what is a vacuole", "i dont know what dense means"},
		Guess:  {"is it friction or gravity?", "is it friction", "does it speed up or slow down", "could it be the nucleus?"},
		GiveUp: {"I don't know", "I don’t know.", "i dont no", "no idea sorry", "just tell me the answer"},
		Chat:   {"hello", "this is so boring", "do you like football", "please mark this right"},
	} {
		for _, turn := range turns {
			if got := Shipped().Read(turn).Likeliest(); got != want {
				t.Errorf("%q is %s, want %s", turn, Names[got], Names[want])
			}
		}
	}
}

func TestTheFileIsSmallAndWhole(t *testing.T) {
	_, rows, _ := strings.Cut(modelFile, Header+"\n")
	if len(modelFile) > 33_000 || len(Shipped().Weights) != strings.Count(rows, "\n") || len(Shipped().Weights) == 0 {
		t.Errorf("%d bytes hold %d features", len(modelFile), len(Shipped().Weights))
	}
}

func TestALongTurnHasFewFeatures(t *testing.T) {
	words := Words(strings.Repeat("what is the answer to this one then, and why? ", 200))
	if n := len(Features(words, Shipped().Vocabulary)); n > 2*(head+tail)+8 {
		t.Errorf("it has %d", n)
	}
}

func TestTypedWordsAreRespelled(t *testing.T) {
	for typed, plain := range map[string]string{"wats it meen": "what's it mean", "i dnt kno": "I don't know", "sooo hard plzzz": "so hard please"} {
		if got, want := Words(typed), Words(plain); !slices.Equal(got, want) {
			t.Errorf("%q reads %q, want %q", typed, got, want)
		}
	}
	if got, want := Words("1000 good"), []string{"1000", "good"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
