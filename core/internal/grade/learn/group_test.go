package learn_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func (g teacher) group(item *core.Item, answers ...string) [][]int {
	groups, err := g.Group(item, answers)
	if err != nil {
		g.t.Fatal(err)
	}
	return groups
}

func TestGroupJoinsWhatSaysTheSameAndNothingThatClashes(t *testing.T) {
	g := newTeacher(t)
	for _, pair := range samePairs {
		if groups := g.group(&offTopic, pair[:]...); len(groups) != 1 {
			t.Errorf("%q are apart", pair)
		}
	}
	comparing := core.Item{Question: "Which is heavier, iron or wood?", References: []string{"Iron"}}
	for _, item := range []*core.Item{&offTopic, &comparing} {
		groups := g.group(item, "iron is heavier than wood", "idk", "wood is lighter than iron", "wood is heavier than iron", "I have no idea", "don't know")
		if !reflect.DeepEqual(groups, [][]int{{1, 4, 5}, {0, 2}, {3}}) {
			t.Errorf("a comparison, its converse and pleas of ignorance are in the groups %v", groups)
		}
	}
	others := [][2]string{
		{"all metals rust", "some metals rust"}, {"acid and alkali", "acid or alkali"}, {"he", "they"}, {"👍", "👎"},
		{"boil it then filter it", "filter it then boil it"}, {"it melts", "it melts and burns"}, {"1, 2, 3", "3, 2, 1"},
	}
	for _, pair := range slices.Concat(clashingPairs, others) {
		echoing := &core.Item{Question: pair[0] + "? " + pair[1] + "?", References: offTopic.References}
		for _, item := range []*core.Item{&offTopic, echoing} {
			if groups := g.group(item, pair[:]...); len(groups) != 2 {
				t.Errorf("%q are joined under the question %q", pair, item.Question)
			}
		}
	}
}

func TestGroupDoesNotJoinTwoAnswersThroughAThird(t *testing.T) {
	g := newTeacher(t)
	item := core.Item{Question: "Why is the wire hotter than the bulb?", References: []string{"The wire has more resistance."}}
	for _, group := range g.group(&item, "more resistance", "the wire has more resistance", "the bulb has more resistance") {
		if slices.Contains(group, 1) && slices.Contains(group, 2) {
			t.Errorf("the wire is with the bulb: %v", group)
		}
	}
	told := marked(puddle, right("the sun dried it"), wrong("it was dried by the sun"))
	if groups := g.group(told, "The sun has dried it", "the sun dried it", "it was dried by the sun"); !reflect.DeepEqual(groups, [][]int{{0, 1}, {2}}) {
		t.Errorf("answers that the teacher told apart are in the groups %v", groups)
	}
}

func TestGroupsPartTheAnswers(t *testing.T) {
	g := newTeacher(t)
	tooLong := strings.Repeat("a", core.MaxTextLength+1)
	if groups := g.group(&puddle, tooLong, "", "Rain.", " ", tooLong, "rain", "RAIN"); !reflect.DeepEqual(groups, [][]int{{2, 5, 6}, {1, 3}, {0}, {4}}) {
		t.Error(groups)
	}
	if groups := g.group(&puddle); groups == nil || len(groups) != 0 {
		t.Errorf("no answers give %#v", groups)
	}
	if _, err := g.Group(&puddle, make([]string, core.MaxComparedAnswers+1)); err == nil || !strings.HasPrefix(err.Error(), "the call has 5001") {
		t.Errorf("too many answers give %v", err)
	}
}
