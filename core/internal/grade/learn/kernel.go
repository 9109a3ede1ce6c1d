package learn

// An index gives the products of any vector with each of a fixed list, at the cost of the features that they share.
type index struct {
	sketches []*Sketch
	// postings are grouped by feature, and runs says where each feature's lie.
	postings []posting
	runs     map[uint32]run
}

type posting struct {
	sketch  uint16
	weights [spaces]uint8
}

type run struct{ start, end int32 }

func newIndex(sketches []*Sketch) *index {
	x, total := &index{sketches: sketches, runs: map[uint32]run{}}, 0
	const unplaced = -1 // and end counts the postings
	for _, s := range sketches {
		total += len(s.features)
		for _, f := range s.features {
			x.runs[f.id] = run{unplaced, x.runs[f.id].end + 1}
		}
	}
	x.postings = make([]posting, total)
	next := int32(0)
	for i, s := range sketches {
		for _, f := range s.features {
			r := x.runs[f.id]
			if r.start == unplaced {
				r, next = run{next, next}, next+r.end
			}
			x.postings[r.end] = posting{uint16(i), f.weights}
			x.runs[f.id] = run{r.start, r.end + 1}
		}
	}
	return x
}

// multiply fills a row, which has a place for each of the index's sketches.
func (x *index) multiply(row []products, s *Sketch) {
	clear(row)
	for _, f := range s.features {
		r := x.runs[f.id]
		a, b := int32(f.weights[linear]), int32(f.weights[wording])
		for _, p := range x.postings[r.start:r.end] {
			sums := &row[p.sketch]
			sums[linear] += a * int32(p.weights[linear])
			sums[wording] += b * int32(p.weights[wording])
		}
	}
}

// The variance that all answers share, which is the teacher's strictness, and that of the whole kernel in log-odds.
const sharedVariance, amplitude = 1.2, 2.4

// covariance is the kernel: how far a teacher who differs from the scorer on one answer will do so on the other.
func covariance(p *products) float64 {
	return amplitude * (sharedVariance + float64(float64(p[linear])/(unit*unit)))
}

// likeness is the cosine of two wordings.
func likeness(p *products) float64 { return min(1, float64(p[wording])/(unit*unit)) }

// covariances returns the kernel of every two of the index's sketches.
func (x *index) covariances() [][]float32 {
	n := len(x.sketches)
	matrix, cells, row := make([][]float32, n), make([]float32, n*n), make([]products, n)
	for i, s := range x.sketches {
		matrix[i] = cells[i*n : (i+1)*n]
		x.multiply(row, s)
		for j := range i + 1 {
			c := float32(covariance(&row[j]))
			matrix[i][j], matrix[j][i] = c, c
		}
	}
	return matrix
}
