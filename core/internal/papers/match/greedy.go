package match

// Greedy pairs each row with its best column, the first among equals, so that a column
// may serve several rows (the paper's equation 1). Pairs come in row order.
func (m *Matcher) Greedy(weights *Matrix) []Pair {
	m.begin(weights)
	for row := range weights.Rows {
		if col := m.bestFreeCol(weights, row); col != none {
			m.add(weights, row, col, 1)
		}
	}
	return m.pairs
}

// GreedyColumns is Greedy in the other direction. Pairs come in column order.
func (m *Matcher) GreedyColumns(weights *Matrix) []Pair {
	m.begin(weights)
	for col := range weights.Cols {
		if row := m.bestFreeRow(weights, col); row != none {
			m.add(weights, row, col, 1)
		}
	}
	return m.pairs
}

// OptGreedy pairs one to one, best pair first. Among equals the earlier row or column wins,
// so the transposed matrix gives the same pairs. Pairs come in row order.
func (m *Matcher) OptGreedy(weights *Matrix) []Pair {
	m.begin(weights)
	for row := range weights.Rows {
		m.pairMutualBests(weights, row)
	}
	return m.inRowOrder()
}

// pairMutualBests walks from a row to its best column, to that column's best row and so on,
// and pairs any two that choose each other. That equals taking the cells in sorted order,
// without the sort.
func (m *Matcher) pairMutualBests(weights *Matrix, start int) {
	m.chain = append(m.chain[:0], start)
	for len(m.chain) > 0 {
		last := len(m.chain) - 1
		row := m.chain[last]
		if m.rowLeft[row] == 0 {
			m.chain = m.chain[:last]
		} else if col := m.bestFreeCol(weights, row); col == none {
			m.rowLeft[row] = 0
		} else if rival := m.bestFreeRow(weights, col); rival != row {
			m.chain = append(m.chain, rival)
		} else {
			times := min(m.rowLeft[row], m.colLeft[col])
			m.add(weights, row, col, times)
			m.rowLeft[row] -= times
			m.colLeft[col] -= times
		}
	}
}

func (m *Matcher) bestFreeCol(weights *Matrix, row int) int {
	best, most := none, 0.0
	for col, weight := range weights.Row(row) {
		if weight > most && m.colLeft[col] > 0 {
			best, most = col, weight
		}
	}
	return best
}

func (m *Matcher) bestFreeRow(weights *Matrix, col int) int {
	best, most := none, 0.0
	for row, left := range m.rowLeft {
		if left > 0 && weights.At(row, col) > most {
			best, most = row, weights.At(row, col)
		}
	}
	return best
}
