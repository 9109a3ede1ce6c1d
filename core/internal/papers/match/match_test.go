package match

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func matrixOf(rows, cols int, weight func(row, col int) float64) *Matrix {
	m := &Matrix{}
	m.Reset(rows, cols)
	for row := range rows {
		for col := range cols {
			m.Set(row, col, weight(row, col))
		}
	}
	return m
}

// smallMatrices calls check on seeded matrices: dense, sparse and full of ties.
func smallMatrices(check func(*Matrix)) {
	random := rand.New(rand.NewPCG(1, 2))
	kinds := []func(int, int) float64{
		func(int, int) float64 { return random.Float64() },
		func(int, int) float64 { return random.Float64()*4 - 3 },
		func(int, int) float64 { return float64(random.IntN(4)) / 3 },
	}
	for i := range 3000 {
		check(matrixOf(random.IntN(7), random.IntN(7), kinds[i%len(kinds)]))
	}
}

func bruteForce(m *Matrix, row int, taken uint) float64 {
	if row == m.Rows {
		return 0
	}
	best := bruteForce(m, row+1, taken)
	for col, weight := range m.Row(row) {
		if taken&(1<<col) == 0 {
			best = max(best, weight+bruteForce(m, row+1, taken|1<<col))
		}
	}
	return best
}

func TestFigure1(t *testing.T) {
	// Rows: motion, acceleration. Columns: motion, speed.
	figure := [][]float64{{1, .75}, {.95, .69}}
	m := matrixOf(2, 2, func(row, col int) float64 { return figure[row][col] })
	var matcher Matcher
	if got := Total(matcher.OptGreedy(m)); math.Abs(got-1.69) > 1e-12 {
		t.Errorf("one to one greedily: %v, want 1.69", got)
	}
	if got := matcher.Optimal(m); !slices.Equal(got, []Pair{{0, 1, .75}, {1, 0, .95}}) {
		t.Errorf("optimally: %v, want .75 + .95 = 1.70", got)
	}
}

func TestOptimalEqualsBruteForce(t *testing.T) {
	var matcher Matcher
	smallMatrices(func(m *Matrix) {
		pairs := matcher.Optimal(m)
		if got, want := Total(pairs), bruteForce(m, 0, 0); math.Abs(got-want) > 1e-9 {
			t.Fatalf("%v: total %v, want %v", m, got, want)
		}
		taken := map[int]bool{}
		for _, pair := range pairs {
			if taken[pair.Col] || pair.Weight <= 0 {
				t.Fatalf("%v: bad pairs %v", m, pairs)
			}
			taken[pair.Col] = true
		}
	})
}

func TestOptGreedyTakesCellsInSortedOrder(t *testing.T) {
	var matcher Matcher
	smallMatrices(func(m *Matrix) {
		var cells, want []Pair
		for i, weight := range m.cells {
			cells = append(cells, Pair{i / m.Cols, i % m.Cols, weight})
		}
		slices.SortStableFunc(cells, func(a, b Pair) int { return cmp.Compare(b.Weight, a.Weight) })
		for _, cell := range cells {
			if cell.Weight > 0 && !slices.ContainsFunc(want, func(p Pair) bool { return p.Row == cell.Row || p.Col == cell.Col }) {
				want = append(want, cell)
			}
		}
		slices.SortFunc(want, func(a, b Pair) int { return a.Row - b.Row })
		if got := matcher.OptGreedy(m); !slices.Equal(got, want) {
			t.Fatalf("%v: %v, want %v", m, got, want)
		}
	})
}

func TestOrderAndSymmetry(t *testing.T) {
	var matcher Matcher
	totals := func(m *Matrix) [4]float64 {
		return [4]float64{Total(matcher.Greedy(m)), Total(matcher.GreedyColumns(m)), Total(matcher.Optimal(m)), Total(matcher.OptGreedy(m))}
	}
	smallMatrices(func(m *Matrix) {
		got := totals(m)
		if min(got[0], got[1]) < got[2]-1e-9 || got[2] < got[3]-1e-9 {
			t.Fatalf("%v: want greedy ≥ optimal ≥ optGreedy, got %v", m, got)
		}
		turned := totals(matrixOf(m.Cols, m.Rows, func(row, col int) float64 { return m.At(col, row) }))
		turned[0], turned[1] = turned[1], turned[0]
		for i := range got {
			if math.Abs(got[i]-turned[i]) > 1e-9 {
				t.Fatalf("%v: %v, but transposed %v", m, got, turned)
			}
		}
	})
}

func TestRepeatsEqualTheMatrixWrittenOut(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	repeat := func(n int) (times, written []int) {
		for i := range n {
			times = append(times, 1+random.IntN(4))
			written = append(written, slices.Repeat([]int{i}, times[i])...)
		}
		return times, written
	}
	var matcher Matcher
	smallMatrices(func(m *Matrix) {
		var rows, cols []int
		m.RowTimes, rows = repeat(m.Rows)
		m.ColTimes, cols = repeat(m.Cols)
		written := matrixOf(len(rows), len(cols), func(row, col int) float64 { return m.At(rows[row], cols[col]) })
		for _, matching := range []func(*Matrix) []Pair{matcher.Optimal, matcher.OptGreedy} {
			want, pairs := Total(matching(written)), matching(m)
			rowsLeft, colsLeft := slices.Clone(m.RowTimes), slices.Clone(m.ColTimes)
			for _, pair := range pairs {
				rowsLeft[pair.Row]--
				colsLeft[pair.Col]--
			}
			if math.Abs(Total(pairs)-want) > 1e-9 || slices.Min(slices.Concat(rowsLeft, colsLeft, []int{0})) < 0 {
				t.Fatalf("%v: %v, want a total of %v within the repeats", m, pairs, want)
			}
		}
	})
}

func TestReuseDoesNotAllocate(t *testing.T) {
	m := matrixOf(12, 9, func(row, col int) float64 { return float64(row * col % 5) })
	var matcher Matcher
	run := func() { matcher.Greedy(m); matcher.OptGreedy(m); matcher.Optimal(m) }
	run()
	if n := testing.AllocsPerRun(10, run); n != 0 {
		t.Errorf("%v allocations a run", n)
	}
}

func BenchmarkLarge(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, kind := range []struct {
		name   string
		weight func(row, col int) float64
	}{
		{"dense", func(int, int) float64 { return random.Float64() }},
		{"sparse", func(int, int) float64 { return random.Float64()*500 - 499 }},
		{"equal", func(int, int) float64 { return 1 }},
		{"repeats", func(row, col int) float64 { return float64((row%7+1)*(col%5+1)%11) / 11 }},
	} {
		m := matrixOf(2000, 1000, kind.weight)
		var matcher Matcher
		b.Run(kind.name+"/optimal", func(b *testing.B) {
			for b.Loop() {
				matcher.Optimal(m)
			}
		})
		b.Run(kind.name+"/optgreedy", func(b *testing.B) {
			for b.Loop() {
				matcher.OptGreedy(m)
			}
		})
	}
}
