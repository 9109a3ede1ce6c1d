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
		a, b, c := int32(f.weights[linear]), int32(f.weights[radial]), int32(f.weights[wording])
		for _, p := range x.postings[r.start:r.end] {
			sums := &row[p.sketch]
			sums[linear] += a * int32(p.weights[linear])
			sums[radial] += b * int32(p.weights[radial])
			sums[wording] += c * int32(p.weights[wording])
		}
	}
}

// The variances of the kernel's other parts, and of the whole in log-odds.
const (
	constantVariance = 0.2
	radialVariance   = 2.3
	amplitude        = 2.8
)

// covariance is the kernel: how far a teacher who differs from the scorer on one answer will do so on the other.
func covariance(a, b *vector, p *products) float64 {
	const one = unit * unit
	decay := 4 * one / float64(4*one+a.squares[radial]+b.squares[radial]-2*p[radial])
	decay *= decay // twice, for a rational quadratic that is close to a Gaussian and needs no exponential
	return amplitude * (constantVariance + float64(float64(p[linear])/one) - (a.lean + b.lean) + float64(radialVariance*decay*decay))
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
		for j, other := range x.sketches[:i+1] {
			c := float32(covariance(&s.vector, &other.vector, &row[j]))
			matrix[i][j], matrix[j][i] = c, c
		}
	}
	return matrix
}
