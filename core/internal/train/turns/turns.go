package turns

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/judge/intent"
)

//go:embed turns.txt
var turnsFile string

// A turn is a text and what it does.
type turn struct {
	text   string
	intent intent.Intent
	// ownWords are those of the written turn, without what was filled in or added.
	ownWords []string
}

// isNoWord reports whether a written turn's word is a place to fill or a question mark.
func isNoWord(word string) bool { return word == "x" || word == "s" || word == "e" || word == "?" }

func written() (turns []turn) {
	var current intent.Intent
	for line := range strings.Lines(turnsFile) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			current = intent.Intent(slices.Index(intent.Names[:], strings.Trim(line, "[]")))
		default:
			for text := range strings.SplitSeq(line, " | ") {
				turns = append(turns, turn{text, current, slices.DeleteFunc(intent.Words(text), isNoWord)})
			}
		}
	}
	return turns
}

// Pupils put these round a turn of any kind.
var (
	openers = strings.Split("um,erm,uh,hmm,ok,oh,so,but,and,wait,well,sorry,miss,sir,hey,ugh,like,hang on,ok but,yeah but", ",")
	closers = strings.Split("please,plz,pls,miss,sir,lol,tho,though,then,sorry,tbh,again,bro", ",")
)

// everyday words are common in chat, but also stand where a subject's word does.
var everyday = strings.Fields(`food water break play time game school home work sleep good bad hard easy cold hot cool long slow fast
	light sound head brain mind hand life point number word name friend people dog cat computer screen book story music class test
	room day night minute second end start back stop move pass leave make use go give take keep read find see look feel talk eat
	try turn change check put add come get need real right wrong fair thick small big little more less same different new next last`)

// subjectWord is in no vocabulary.
const subjectWord = "qzq"

// vary fills in a written turn, as one pupil might type it.
func vary(random *rand.Rand, t turn, answers []string) turn {
	pick := func(texts []string) string { return texts[random.IntN(len(texts))] }
	var words []string
	for word := range strings.FieldsSeq(t.text) {
		switch bare := strings.TrimSuffix(word, "?"); bare {
		case "X":
			word = pick([]string{subjectWord, subjectWord, subjectWord + " " + subjectWord}) + word[1:]
			if random.IntN(10) < 3 {
				word = pick(everyday) + word[len(strings.TrimSuffix(word, "?")):]
			}
		case "E":
			word = ending(random, pick(answers)) + word[1:]
		case "S":
			word = pick(answers) + word[1:]
		}
		words = append(words, word)
	}
	text := strings.Join(words, " ")
	if random.IntN(5) == 0 {
		text = pick(openers) + " " + text
	}
	if random.IntN(8) == 0 {
		text += " " + pick(closers)
	}
	asks := t.intent == intent.Help || t.intent == intent.Word || t.intent == intent.Guess
	if asks && random.IntN(2) == 0 || random.IntN(16) == 0 {
		text += "?"
	}
	return turn{text, t.intent, t.ownWords}
}

// ending returns the last few words of an answer, which are like a short reply to a hint.
func ending(random *rand.Rand, answer string) string {
	words := strings.Fields(answer)
	return strings.Join(words[max(len(words)-2-random.IntN(3), 0):], " ")
}
