package learn

// An index gives the cosine of any sketch with each of a fixed list, at the cost of the features that they share.
type index struct {
	// postings are in order of feature, and runs says where each feature's lie.
	postings []posting
	runs     map[uint32][2]int32
	size     int
}

type posting struct {
	sketch int32
	weight float32
}

func newIndex(sketches []*Sketch) *index {
	x := &index{runs: map[uint32][2]int32{}, size: len(sketches)}
	for _, s := range sketches {
		for _, f := range s.features {
			x.runs[f.id] = [2]int32{-1, x.runs[f.id][1] + 1}
		}
	}
	next := int32(0)
	for i, s := range sketches {
		for _, f := range s.features {
			run := x.runs[f.id]
			if count := run[1]; run[0] < 0 {
				run, next = [2]int32{next, next}, next+count
				x.postings = append(x.postings, make([]posting, count)...)
			}
			x.postings[run[1]] = posting{int32(i), f.weight}
			x.runs[f.id] = [2]int32{run[0], run[1] + 1}
		}
	}
	return x
}

func (x *index) cosines(s *Sketch) []float64 {
	cosines := make([]float64, x.size)
	for _, f := range s.features {
		run := x.runs[f.id]
		for _, p := range x.postings[run[0]:run[1]] {
			cosines[p.sketch] += float64(float64(p.weight) * float64(f.weight))
		}
	}
	return cosines
}

func covariance(cosine float64) float64 { return 0.7 + float64(8*cosine) }
