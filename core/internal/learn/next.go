package learn

// Answers are the distinct answers of a class. They are sketched on demand, since all the sketches might not fit in memory.
type Answers struct {
	// Counts says how many students gave each.
	Counts []int
	Sketch func(i int) *Sketch
}

// Next returns the answer whose mark would teach the model most. There is at least one.
func (m *Model) Next(answers Answers) int {
	best, most := 0, 0.0
	for i, count := range answers.Counts {
		p := m.Judge(answers.Sketch(i)).Correct
		if doubt := p * (1 - p) * float64(count); doubt > most {
			best, most = i, doubt
		}
	}
	return best
}
