package intent

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestTheCheckTurnsAreMostlyToldApart(t *testing.T) {
	file, err := os.ReadFile("testdata/check.txt")
	if err != nil {
		t.Fatal(err)
	}
	var turns, asAnswer [Intents]int
	exact, all := 0, 0
	for line := range strings.Lines(string(file)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		name, texts, _ := strings.Cut(strings.TrimSpace(line), " ")
		want := Intent(slices.Index(Names[:], name))
		for turn := range strings.SplitSeq(texts, " | ") {
			got := Shipped().Read(turn).Likeliest()
			turns[want]++
			all++
			if got == Answer {
				asAnswer[want]++
			}
			if got == want {
				exact++
			} else {
				t.Logf("%q is %s, want %s", turn, Names[got], name)
			}
		}
	}
	for _, count := range []struct {
		fault         string
		got, of, most int
	}{
		{"answers taken for something else", turns[Answer] - asAnswer[Answer], turns[Answer], 2},
		{"questions taken for answers", asAnswer[Help] + asAnswer[Word] + asAnswer[Guess], turns[Help] + turns[Word] + turns[Guess], 3},
		{"give-ups and chat taken for answers", asAnswer[GiveUp] + asAnswer[Chat], turns[GiveUp] + turns[Chat], 10},
		{"turns given the wrong intent", all - exact, all, 18},
	} {
		report := t.Logf
		if count.got > count.most {
			report = t.Errorf
		}
		report("%s: %d of %d, and at most %d may be", count.fault, count.got, count.of, count.most)
	}
}
