package sheet

import (
	"strings"

	"github.com/gistmark/gistmark/core"
)

// Ambiguous is Pair's result for a question that several items fit, or that shares its item with another.
const Ambiguous = -2

// Pair returns, for each question, the index of its item, None or Ambiguous. It pairs by wording (whatever
// the case, punctuation and numbering), then by the item's id, by the key, and by one wording that starts
// or ends with the other. It never guesses from position, unless there is only one of each.
func Pair(questions []*Question, items []core.Item) []int {
	p := pairing{paired: make([]int, len(questions)), taken: make([]bool, len(items))}
	asked, written := make([]string, len(questions)), make([]string, len(items))
	for q, question := range questions {
		p.paired[q], asked[q] = None, gist(question.Name)
	}
	for i, item := range items {
		written[i] = gist(item.Question)
	}
	p.by(func(q, i int) bool { return questions[q].Name == singleSpaced(items[i].Question) })
	p.by(func(q, i int) bool { return asked[q] != "" && asked[q] == written[i] })
	p.by(func(q, i int) bool { return strings.EqualFold(questions[q].Name, items[i].ID) })
	p.by(func(q, i int) bool {
		keys := items[i].References
		return questions[q].Text == "" && len(keys) > 0 && strings.EqualFold(questions[q].Key, keys[0])
	})
	p.by(func(q, i int) bool {
		return extends(questions[q].Name, written[i]) || extends(items[i].Question, asked[q])
	})
	if len(questions) == 1 && len(items) == 1 && (questions[0].Text == "" || written[0] == "") {
		p.paired[0] = 0
	}
	return p.paired
}

// extends reports whether a question is the one with the given gist, but for a sentence or clause before or after.
func extends(question, shorter string) bool {
	if strings.Count(shorter, " ")+1 < sentenceWords {
		return false
	}
	// A question has few clauses, and a long context many: try the first and the last few.
	const reach = 4
	var breaks []int
	for i := 1; i < len(question); i++ {
		if question[i] == ' ' && strings.IndexByte(".?!:;,", question[i-1]) >= 0 || question[i] == '(' {
			breaks = append(breaks, i)
		}
	}
	for n, at := range breaks {
		if n < reach && gist(question[:at]) == shorter || n >= len(breaks)-reach && gist(question[at:]) == shorter {
			return true
		}
	}
	return false
}

type pairing struct {
	paired []int
	taken  []bool
}

// by pairs each question and item, of those still free, that fit each other and nothing else.
func (p *pairing) by(fits func(question, item int) bool) {
	only, suitors := map[int]int{}, make([]int, len(p.taken))
	for q, item := range p.paired {
		for i, taken := range p.taken {
			if item >= 0 || taken || !fits(q, i) {
				continue
			}
			suitors[i]++
			if _, several := only[q]; several {
				only[q] = Ambiguous
			} else {
				only[q] = i
			}
		}
	}
	for q, i := range only {
		if i != Ambiguous && suitors[i] == 1 {
			p.paired[q], p.taken[i] = i, true
		} else {
			p.paired[q] = Ambiguous
		}
	}
}
