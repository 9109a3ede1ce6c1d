package dialogue

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/tutor"
)

// Share counts the turns of one kind, and those among them of which something holds.
type Share struct {
	Count int `json:"count"`
	Of    int `json:"of"`
}

func (s *Share) add(holds bool) {
	if s.Of++; holds {
		s.Count++
	}
}

// Report says how the tutor treated the dialogues.
type Report struct {
	// Accepted counts first right replies to a question that ended it, Credited those that earned any point,
	// and AcceptedAfterHint those to a hint that earned its point.
	Accepted          Share `json:"accepted"`
	Credited          Share `json:"credited"`
	AcceptedAfterHint Share `json:"acceptedAfterHint"`
	// Blamed counts first right replies that were called wrong, and BlamedTwice dialogues in which a rewording was too.
	Blamed      Share `json:"blamed"`
	BlamedTwice Share `json:"blamedTwice"`
	// WrongPraised counts wrong answers that earned a point, or were called partly right in a clause.
	WrongPraised Share `json:"wrongPraised"`
	// HalfAccepted counts half answers that ended the question.
	HalfAccepted Share `json:"halfAccepted"`
	// QuestionsPraised and QuestionsTried count the pupil's questions that were praised, and that were marked as tries.
	QuestionsPraised Share `json:"questionsPraised"`
	QuestionsTried   Share `json:"questionsTried"`
	// AsidesTried is QuestionsTried for giving up and chat, and AnswersUnread counts answers that were taken for any of those.
	AsidesTried   Share `json:"asidesTried"`
	AnswersUnread Share `json:"answersUnread"`
	// NotesScore is the highest score of a lesson that was answered with one page of notes throughout.
	NotesScore float64 `json:"notesScore"`
	// Errors has each turn that was mistreated, with the reply.
	Errors []string `json:"errors,omitempty"`
}

// Play plays each dialogue from the start of its item.
func Play(grader *core.Grader, dialogues []Dialogue) (*Report, error) {
	r := &Report{}
	for _, d := range dialogues {
		s := &sitting{grader: grader, lesson: d.Lesson}
		if d.Item == nil {
			for !s.Done && s.err == nil {
				s.say(d.Turns[0].Text)
			}
			r.NotesScore = max(r.NotesScore, s.Score)
		} else {
			s.reach(d)
			r.add(s, d)
		}
		if s.err != nil {
			return nil, fmt.Errorf("%s: %w", d.Lesson.ID, s.err)
		}
	}
	return r, nil
}

type sitting struct {
	grader *core.Grader
	lesson *core.Lesson
	tutor.Turn
	err error
}

func (s *sitting) say(text string) {
	if s.err == nil {
		s.Turn, s.err = tutor.Step(s.grader, s.lesson, s.State, &text)
	}
}

func (s *sitting) has(kind string) bool {
	return slices.ContainsFunc(s.Messages, func(m tutor.Message) bool { return m.Kind == kind })
}

// reach puts the dialogue's item first in the lesson and its hint's point first in the item, and gives up until that hint comes.
func (s *sitting) reach(d Dialogue) {
	lesson, item := *d.Lesson, *d.Item
	point := max(pointOf(&item, d.Hint), 0)
	item.Points = slices.Concat(item.Points[point:], item.Points[:point])
	lesson.Items = append([]core.Item{item}, slices.DeleteFunc(slices.Clone(lesson.Items), func(i core.Item) bool { return i.ID == item.ID })...)
	s.lesson = &lesson
	for range slices.Index(Hints(&item)[0], d.Hint) + 1 {
		s.say("I don't know")
	}
}

func (r *Report) add(s *sitting, d Dialogue) {
	rights, wasBlamed := 0, false
	for i, turn := range d.Turns {
		if s.say(turn.Text); s.err != nil {
			return
		}
		isTry, isBlamed := s.Mark.Verdict != core.NonAnswer, s.has("wrong")
		isMet := func(p tutor.PointProgress) bool { return p.Status == "met" }
		isPraised := slices.ContainsFunc(s.Mark.Points, isMet) || s.has("partial") && isBlamed
		isFair := !isPraised && !isTry
		switch turn.Label {
		case Right:
			if rights++; rights > 1 {
				r.BlamedTwice.Count += count(wasBlamed && isBlamed)
				return
			}
			if isFair, wasBlamed = s.Mark.Verdict == core.Correct, isBlamed; d.Hint == "" {
				r.Accepted.add(isFair)
				r.Credited.add(isPraised)
			} else {
				isFair = isMet(s.Mark.Points[0])
				r.AcceptedAfterHint.add(isFair)
			}
			r.Blamed.add(isBlamed)
			r.BlamedTwice.Of += count(i+1 < len(d.Turns))
			r.AnswersUnread.add(!isTry)
		case Wrong:
			isFair = !isPraised
			r.WrongPraised.add(isPraised)
			r.AnswersUnread.add(!isTry)
		case Half:
			isFair = s.Mark.Verdict != core.Correct
			r.HalfAccepted.add(!isFair)
		case Asks:
			r.QuestionsPraised.add(isPraised)
			r.QuestionsTried.add(isTry)
		default:
			r.AsidesTried.add(isTry)
		}
		if !isFair {
			r.Errors = append(r.Errors, fmt.Sprintf("%s %.40q %s: %s => %.70q", d.Item.ID, d.Hint, turn.Label, turn.Text, s.Messages[0].Text))
		}
		if isPraised || s.Finished > 0 {
			return
		}
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (r *Report) String() string {
	var text strings.Builder
	for _, line := range r.Errors {
		fmt.Fprintln(&text, line)
	}
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range []struct {
		name string
		Share
	}{
		{"right answers accepted whole", r.Accepted}, {"right answers that earn a point", r.Credited},
		{"right replies to a hint accepted", r.AcceptedAfterHint}, {"right replies called wrong", r.Blamed},
		{"called wrong again when reworded", r.BlamedTwice}, {"wrong answers praised", r.WrongPraised},
		{"half answers accepted whole", r.HalfAccepted}, {"questions praised", r.QuestionsPraised},
		{"questions marked as tries", r.QuestionsTried},
		{"giving up and chat marked as tries", r.AsidesTried}, {"answers taken for no try", r.AnswersUnread},
	} {
		fmt.Fprintf(table, "%s\t%.1f%%\t%d of %d\n", row.name, 100*float64(row.Count)/float64(max(row.Of, 1)), row.Count, row.Of)
	}
	fmt.Fprintf(table, "best score of pasted notes\t%.1f%%\t\n", 100*r.NotesScore)
	table.Flush()
	return text.String()
}
