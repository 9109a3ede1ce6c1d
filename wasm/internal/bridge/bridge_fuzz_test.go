package bridge

import (
	"bytes"
	"compress/gzip"
	"encoding/base32"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/homework"
	"github.com/gistmark/gistmark/core/sheet/xlsx"
)

const (
	plainItem = `{"id": "a", "question": "What does the heart do?", "context": "🫀", "references": ["It pumps blood."], "hints": ["Think."],` +
		` "misconceptions": [{"text": "It makes blood.", "feedback": "No."}], "synonyms": [["pumps", "moves"]], "exactSpelling": false, "meta": 1}`
	rubricItem = `{"id": "b", "question": "Name one gas.", "pointsNeeded": 1, "marked": [{"answer": "air", "verdict": "partial", "score": 0.5}],` +
		` "points": [{"id": "p", "references": ["oxygen"], "weight": 2, "hints": ["O"]}, {"references": ["argon"]}]}`
	lesson = `{"version": 1, "title": "T", "mode": "practice", "items": [` + plainItem + `, ` + rubricItem + `]}`
	rows   = `[["Name", "What does the heart do?"], ["Al", "=pumps"], ["Bo"]]`
	layout = `{"header": 0, "columns": [{"answer": 1, "question": -1, "key": -1}]}`
)

// soundRequests has the item and the input of a request that succeeds, for every call.
var soundRequests = map[string][2]string{
	"grade":          {plainItem, `"it pumps blod"`},
	"gradeAll":       {rubricItem, `{"answers": ["oxygen", 1], "total": 2}`},
	"nextToMark":     {rubricItem, `{"answers": ["oxygen", "air", "neon"]}`},
	"group":          {plainItem, `{"answers": ["pumps", "it pumps", ""]}`},
	"lint":           {plainItem, `null`},
	"lesson.parse":   {"", lesson},
	"lesson.text":    {"", lesson},
	"tutor":          {"", `{"lesson": ` + lesson + `, "state": null, "answer": "it pumps"}`},
	"tutor.phrases":  {"", `null`},
	"wordSimilarity": {"", `{"a": "cat", "b": "dog", "options": {"measure": "jcn", "senses": "first", "pos": "noun", "raw": true}}`},
	"similarity": {"", `{"a": "a cat", "b": "two dogs", "options":` +
		` {"measure": "lch", "matching": "greedy", "weights": "idf", "normalize": "mean", "matrix": true}}`},
	"concepts":           {plainItem, `{"answer": "it moves blood", "options": {"implicit": true, "useContext": true}}`},
	"lesson.draft":       {"", `{"version": 1, "title": "", "items": [{"references": [""]}]}`},
	"sheet.checkFile":    {"", `{"size": 1, "unpacked": 2, "files": 3}`},
	"sheet.readText":     {"", "Name;Answer\nA;\"yes\""},
	"sheet.readPasted":   {"", "yes, it is\nno"},
	"sheet.readWorkbook": {"", "{}" + attachedWorkbook()},
	"sheet.detect":       {"", `{"rows": ` + rows + `, "header": 0, "expected": ["Why?"]}`},
	"sheet.class":        {"", `{"rows": ` + rows + `, "layout": ` + layout + `}`},
	"sheet.pair":         {"", `{"questions": [{"name": "Q1", "text": "Why?", "key": "So."}], "items": [` + plainItem + `]}`},
	"sheet.remember":     {"", `{"readings": ["AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAIA"]}`},
	"sheet.mark":         {rubricItem, `{"answers": ["oxygen", "air"]}`},
	"sheet.markedRows":   {"", `{"rows": ` + rows + `, "layout": ` + layout + `, "marks": [[{"verdict": "correct", "share": 1}, {}]]}`},
	"sheet.markedParts":  {"", `{"sheetName": "Marks", "rows": ` + rows + `, "layout": ` + layout + `, "marks": [[{}, {}]]}` + attachedWorkbook()},
	"bank.read":          {"", `{"file": {"name": "a.gift", "text": "Why? {=So. ~No.}"}, "choices": true}`},
	"homework.questions": {"", lesson},
	"homework.collect": {"", `{"sources": [{"name": "a.txt", "text": "` + handInCode() + `"}], "lessons": [` + lesson + `],` +
		` "register": {"tags": ["a"], "rows": [["Name", "", "", "", "", "Why?"]]}}`},
	"scorm.manifest": {"", lesson},
}

func started(t testing.TB) *Bridge {
	b := new(Bridge)
	if reply := b.Start(core.Options{NoModel: true}, nil); !bytes.HasPrefix(reply, []byte(`{"value"`)) {
		t.Fatalf("%s", reply)
	}
	return b
}

// checkCall checks that a request gets a value, or a refusal that is no fault of our own. It returns the refusal.
func checkCall(t *testing.T, b *Bridge, name, item, input string) *core.Error {
	var reply struct {
		Value json.RawMessage
		Error *core.Error
	}
	written := b.Call([]byte(name + "\n" + item + "\n" + input))
	if json.Unmarshal(written, &reply) != nil || !utf8.Valid(written) || (reply.Value == nil) == (reply.Error == nil) ||
		reply.Error != nil && (reply.Error.Code == "" || reply.Error.Message == "" || strings.HasPrefix(reply.Error.Code, "internal")) {
		t.Errorf("%s\n%s\n%s\ngives %s", name, item, input, written)
	}
	return reply.Error
}

func FuzzCall(f *testing.F) {
	for name, request := range soundRequests {
		f.Add(name, request[0], request[1])
	}
	b := started(f)
	f.Fuzz(func(t *testing.T, name, item, input string) { checkCall(t, b, name, item, input) })
}

func TestEveryCallSurvivesAnyValueInAnyPlace(t *testing.T) {
	b, random := started(t), rand.New(rand.NewPCG(1, 2))
	for _, name := range slices.Sorted(maps.Keys(calls)) {
		item, input := soundRequests[name][0], soundRequests[name][1]
		if err := checkCall(t, b, name, item, input); err != nil || input == "" {
			t.Fatalf("%s has no sound request: %v", name, err)
		}
		for _, changed := range variantsOf(item) {
			checkCall(t, b, name, changed, input)
		}
		for _, changed := range variantsOf(input) {
			checkCall(t, b, name, item, changed)
			checkCall(t, b, name, item, changed[:random.IntN(len(changed))])
		}
	}
}

// variantsOf returns a JSON text with each of its values replaced in turn by each of some odd ones.
func variantsOf(text string) (variants []string) {
	odd := []string{`null`, `true`, `0`, `-1`, `-2`, `3`, `0.5`, `1e999`, `9223372036854775807`, `""`, `"\ud83d \u0000"`, `[]`, `[null]`, `[[]]`, `{}`, `[{}]`}
	for start := range len(text) {
		var value json.RawMessage
		before := strings.TrimSpace(text[:start])
		startsValue := before == "" || strings.ContainsAny(before[len(before)-1:], ":,[")
		if text[start] == ' ' || !startsValue || json.NewDecoder(strings.NewReader(text[start:])).Decode(&value) != nil {
			continue
		}
		for _, other := range odd {
			variants = append(variants, before+other+text[start+len(value):])
		}
	}
	return variants
}

func attachedWorkbook() (attached string) {
	parts, _ := xlsx.New([][]string{{"Answer"}, {"yes"}, {"0.5"}})
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		attached += "\x00" + name + "\x00" + parts[name]
	}
	return attached
}

// handInCode answers the lesson's first question.
func handInCode() string {
	parsed, _ := core.ParseLesson([]byte(lesson))
	questions, _ := homework.Questions(parsed)
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	fmt.Fprintf(w, `{"name": "Al", "kind": "quiz", "answers": [{"tag": %q, "tries": ["it pumps"]}]}`, questions[0].Tag)
	w.Close()
	return "GISTMARK-1-" + base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes()) + "-END"
}
