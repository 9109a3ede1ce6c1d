package lint

import (
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/internal/grade/report"
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/reading"
)

func (l *linter) wording() {
	vouched := l.vouchedWords()
	for _, references := range l.key.Points {
		for _, r := range slices.CompactFunc(asWritten(references), func(a, b *key.Reference) bool { return a.Index == b.Index }) {
			l.repetition(r)
			l.misconception(r)
			l.spelling(r, vouched)
		}
	}
	for _, m := range l.key.Misconceptions {
		l.spelling(m, vouched)
	}
}

func (l *linter) repetition(r *key.Reference) {
	if r.Restates && !r.Inflects && len(r.Units) > 0 && !r.Rearranges(l.key.Question) && (r.Value == nil || r.Value.IsGiven()) {
		l.warn("repeats_question", "The model answer “"+r.Text.Source+"” only repeats the question: add what a student must say.", l.whole(r))
	}
}

// misconception marks a reference as if it were an answer, against the misconceptions alone.
func (l *linter) misconception(r *key.Reference) {
	if m := l.scorer.WordedMisconception(l.key, r.Text.Source); m != nil {
		l.warn("matches_misconception",
			"The model answer “"+r.Text.Source+"” also says the misconception “"+m.Text.Source+"”: reword one of them.", l.whole(r), l.whole(m))
	}
}

// vouchedWords holds the words that the author has used in the question, or listed as synonyms.
func (l *linter) vouchedWords() *reading.Vocabulary {
	var texts []*reading.Text
	for _, group := range l.item.Synonyms {
		texts = append(texts, l.reader.Read(strings.Join(group, ", ")))
	}
	return reading.NewVocabulary(append(texts, l.reader.Read(l.item.Question), l.reader.Read(l.item.Context))...)
}

func (l *linter) spelling(r *key.Reference, vouched *reading.Vocabulary) {
	words := l.reader.ReadAnswer(r.Text.Source, vouched, false).Words
	for i, w := range words {
		isPart := i > 0 && words[i-1].Start == w.Start || i+1 < len(words) && words[i+1].Start == w.Start
		if span := (claim.Span{Start: w.Start, End: w.End}); w.Respelled && !isPart && !strings.ContainsRune(r.Quote(span), ' ') {
			l.warn("misspelt",
				"“"+r.Quote(span)+"” looks misspelt: did you mean “"+w.Text+"”? If it is right, list it in synonyms.", report.SpanIn(l.item, r, span))
		}
	}
}
