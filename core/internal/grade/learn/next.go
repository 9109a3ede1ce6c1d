package learn

import "sort"

// Answers are the distinct answers of a class. They are sketched on demand, since all the sketches might not fit in memory.
type Answers struct {
	// Counts says how many students gave each.
	Counts []int
	Sketch func(i int) *Sketch
}

// The choice is made among the answers most in doubt, in the light of the marks most like them.
const (
	mostJudged     = 500
	mostCandidates = 160
	mostHeeded     = 120
)

const (
	// markNoise is the variance of a mark as a measurement of log-odds.
	markNoise = 4.5
	// ownWorth is what settling an answer's own doubt is worth, beside teaching about others.
	ownWorth = 4
	teaching = 0.4
	// repeatDoubt is the share of its doubt that counts for an answer that says the same as a marked one.
	repeatDoubt = 0.3
)

type candidate struct {
	answer int
	// doubt is the variance of the answer's mark.
	doubt, count float64
}

// Next returns the answer whose mark would teach the model most: the one that is itself in doubt,
// and would remove most of the doubt about the others. There is at least one.
func (j *Judge) Next(answers Answers) int {
	candidates := j.candidates(answers)
	sketches := make([]*Sketch, len(candidates))
	for i, c := range candidates {
		sketches[i] = answers.Sketch(c.answer)
	}
	covariances := j.posterior(sketches)
	best, most := 0, 0.0
	for i, c := range candidates {
		// Its mark moves the others' log-odds by their covariance with it, and their chances by that times their doubt.
		removed := 0.0
		for n, other := range candidates {
			if moved := covariances[i][n] * other.doubt; n != i {
				removed += float64(other.count * moved * moved)
			}
		}
		gain := teaching*removed*c.doubt/(1+float64(c.doubt*covariances[i][i])) + float64((ownWorth+c.count-1)*c.doubt)
		if gain > most {
			best, most = i, gain
		}
	}
	return candidates[best].answer
}

// candidates returns the answers most in doubt. A large class is first thinned out by a rough estimate.
func (j *Judge) candidates(answers Answers) []candidate {
	candidates := make([]candidate, len(answers.Counts))
	for i, count := range answers.Counts {
		candidates[i] = candidate{answer: i, count: float64(count)}
	}
	keep := func(most int, chance func(*Sketch) float64) {
		for i := range candidates {
			p := chance(answers.Sketch(candidates[i].answer))
			candidates[i].doubt = p * (1 - p)
		}
		sort.SliceStable(candidates, func(a, b int) bool {
			return candidates[a].doubt*candidates[a].count > candidates[b].doubt*candidates[b].count
		})
		candidates = candidates[:min(len(candidates), most)]
	}
	if len(candidates) > mostJudged {
		keep(mostJudged, func(s *Sketch) float64 {
			j.survey(s)
			return j.chance(s)
		})
	}
	keep(mostCandidates, func(s *Sketch) float64 {
		o := j.Judge(s) // and not the bare estimate: where a restraint holds that back, a mark is most needed
		if o.Same {
			return float64(repeatDoubt * min(o.Correct, 1-o.Correct))
		}
		return o.Correct
	})
	return candidates
}

// posterior returns the covariances of some answers' log-odds that are left after the marks.
func (m *Model) posterior(sketches []*Sketch) [][]float64 {
	heeded := m.likest(sketches)
	all := append(make([]*Sketch, 0, len(sketches)+len(heeded)), sketches...)
	for _, i := range heeded {
		all = append(all, m.sketches[i])
	}
	left := make([][]float64, len(all)) // the lower triangle, until the end
	for i, row := range newIndex(all).covariances() {
		left[i] = make([]float64, max(i+1, len(sketches)))
		for j := range left[i] {
			left[i][j] = float64(row[j])
		}
	}
	for last := len(all) - 1; last >= len(sketches); last-- {
		mark := left[last]
		variance := mark[last] + markNoise
		for i := range last {
			share := mark[i] / variance
			for j, c := range mark[:i+1] {
				left[i][j] -= float64(share * c)
			}
		}
	}
	for i := range sketches {
		for j := range i {
			left[j][i] = left[i][j]
		}
	}
	return left[:len(sketches)]
}

// likest returns the examples, at most mostHeeded, that are most like one of some answers.
func (m *Model) likest(sketches []*Sketch) []int {
	examples, likest, row := make([]int, len(m.marks)), make([]int32, len(m.marks)), make([]products, len(m.marks))
	for i := range examples {
		examples[i] = i
	}
	if len(examples) <= mostHeeded {
		return examples
	}
	for _, s := range sketches {
		m.multiply(row, s)
		for i := range row {
			likest[i] = max(likest[i], row[i][wording])
		}
	}
	sort.SliceStable(examples, func(i, j int) bool { return likest[examples[i]] > likest[examples[j]] })
	return examples[:mostHeeded]
}
