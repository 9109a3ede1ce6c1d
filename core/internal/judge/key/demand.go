package key

import (
	_ "embed"
	"slices"

	"github.com/gistmark/gistmark/core/internal/base/wordlist"
	"github.com/gistmark/gistmark/core/internal/text/claim"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/internal/text/tag"
	"github.com/gistmark/gistmark/lexdata"
)

//go:embed asks.txt
var asksFile string

var asks = wordlist.Classes(asksFile)

// Demand is what a question asks for.
type Demand struct {
	YesOrNo bool
	// Reason says that it asks why.
	Reason bool
	// Several says that it asks for more than one thing, so that part of a reference is not enough.
	Several bool
	// Counted says that it also says how many: "both", "the three".
	Counted bool
	// Parts counts the things that one sentence asks for, where that is more than one: "what happens, and why?".
	Parts int
	// Order says that it asks for a sequence.
	Order bool
	// Who says that it asks for a person.
	Who bool
	// Any is the 2 of "name two", or 0.
	Any int
}

func asksFor(kind string, question *reading.Text) bool {
	for i := range question.Words {
		if asks[question.Words[i].Text] == kind {
			return true
		}
	}
	return false
}

// readDemand also says which of the question's units are options that it offers.
func readDemand(question *claim.Statement, rubric bool) (Demand, []bool) {
	var d Demand
	options := make([]bool, len(question.Units))
	words, requests := question.Text.Words, 0
	for start, end := 0, 0; start < len(words); start = end {
		for end < len(words) && words[end].Tag != tag.Stop {
			end++
		}
		end = min(end+1, len(words))
		sentence := words[start:end]
		if end == len(words) || words[end-1].Text == "?" || asks[sentence[0].Text] != "" {
			offers := markOptions(options, question, sentence)
			requests += d.readRequest(question, sentence, offers)
		}
	}
	d.Several = d.Several || requests > 1
	if rubric {
		d = Demand{YesOrNo: d.YesOrNo, Who: d.Who}
	}
	return d, options
}

// readRequest reads one sentence that asks for something, and returns how many things it asks for.
func (d *Demand) readRequest(question *claim.Statement, sentence []reading.Word, offers bool) int {
	requests := 1
	for i := range sentence {
		w := &sentence[i]
		opens := i == 0 || sentence[i-1].Text == "," || sentence[i-1].Text == ":"
		switch kind := asks[w.Text]; {
		case kind == "reason":
			d.Reason = true
		case kind == "order":
			d.Order = d.Order || w.Text != "order" || i+1 == len(sentence) || sentence[i+1].Text != "to" && sentence[i+1].Text != "for"
		case kind == "several":
			d.Several, d.Counted = true, d.Counted || w.Text == "both" && i < 3
		case kind == "auxiliary" && opens && !offers:
			d.YesOrNo = d.YesOrNo || i+1 < len(sentence) && (sentence[i+1].Text != "you" || w.Text[0] != 'c')
		case w.Text == "who" && opens:
			d.Who = true
		case w.Text == "and" && i+1 < len(sentence):
			if next := asks[sentence[i+1].Text]; next == "wh" || next == "reason" || next == "command" || next == "auxiliary" || asksAgain(sentence, i) {
				requests++
			}
		}
	}
	if d.readCount(question, sentence); requests > 1 {
		d.Parts = requests
	}
	return requests
}

// asksAgain reports whether an "and" opens a second thing as the command opened its first: "name the… and the…".
func asksAgain(sentence []reading.Word, and int) bool {
	opening := sentence[and+1].Text
	return and > 2 && asks[sentence[0].Text] == "command" && sentence[1].Text == opening && (opening == "the" || opening == "one") &&
		!slices.ContainsFunc(sentence[:and], func(w reading.Word) bool { return w.Text == "between" || w.Text == "of" })
}

// readCount reads the number in "name two…", "what are the three…" or "which two…".
func (d *Demand) readCount(question *claim.Statement, sentence []reading.Word) {
	for i := 1; i < len(sentence); i++ {
		count := countOf(question, &sentence[i])
		if count == 0 {
			continue
		}
		before := i - 1
		exhaustive := sentence[before].Text == "the"
		for before > 0 && sentence[before].Stop() && asks[sentence[before].Text] != "wh" || before > 0 && sentence[before].Text == "least" {
			before--
		}
		if kind := asks[sentence[before].Text]; kind == "command" || kind == "wh" || sentence[before].Text == "explain" {
			d.Several, d.Counted = d.Several || count > 1, count > 1
			if !exhaustive {
				d.Any = count
			}
			return
		}
	}
}

func countOf(question *claim.Statement, w *reading.Word) int {
	if w.Text == "one" {
		return 1
	}
	if w.Tag == tag.CD {
		for i := range question.Units {
			if u := &question.Units[i]; u.Start == w.Start && u.Kind == claim.Number && u.Quantity.Unit.IsZero() && u.Quantity.Value >= 1 && u.Quantity.Value < 10 {
				return int(u.Quantity.Value)
			}
		}
	}
	return 0
}

// markOptions marks the units that a sentence sets against each other with "or", and reports whether there are any.
func markOptions(options []bool, question *claim.Statement, sentence []reading.Word) bool {
	hasOr := false
	for i := range sentence[:len(sentence)-1] {
		hasOr = hasOr || sentence[i].Text == "or" && sentence[i+1].Text != "not" && sentence[i+1].Text != "why" && sentence[i+1].Text != "false"
	}
	found := false
	mark := func(r claim.Range, wanted func(*claim.Unit) bool) {
		for i := r.First; i < r.End; i++ {
			if u := &question.Units[i]; u.Start >= sentence[0].Start && u.End <= sentence[len(sentence)-1].End && wanted(u) {
				options[i], found = true, true
			}
		}
	}
	if !hasOr {
		return false
	}
	every := func(*claim.Unit) bool { return true }
	for _, list := range question.Lists {
		for i, member := range list.Members {
			if second := list.Members[1]; i == 0 { // "Is a wave in air transverse or…": the subject runs into the first option
				member.First = max(member.First, member.End-(second.End-second.First))
			}
			if first := list.Members[0].End - 1; i > 0 && question.Units[first].Class == lexdata.Adjective && question.Units[member.First].Class == lexdata.Adjective && !question.Units[member.First].Degree {
				member.End = member.First + 1 // "good or bad conductors"
			} else if i == 0 && question.Units[first].Class == lexdata.Adjective {
				member.First = first
			}
			if list.Or && !list.Gloss {
				mark(member, every)
			}
		}
	}
	for i, c := range question.Clauses {
		if c.Alternative && i > 0 {
			mark(c.Range, every)
			mark(question.Clauses[i-1].Range, func(u *claim.Unit) bool { return u.Side != claim.Subject })
		}
	}
	for i := range question.Units {
		mark(claim.Range{First: i, End: i + 1}, func(u *claim.Unit) bool { return u.Entry != nil && u.Entry.Directed })
	}
	return found
}
