package match

import "math"

// Optimal pairs one to one so that the total weight is greatest (Kuhn-Munkres, by shortest
// augmenting paths). The matrix need not be square. Pairs come in row order.
func (m *Matcher) Optimal(weights *Matrix) []Pair {
	m.begin(weights)
	a := &m.assignment
	a.load(weights)
	for worker := range a.workers {
		a.place(worker)
	}
	for worker, job := range a.jobOf {
		if a.transposed {
			m.colOf[a.jobs[job]] = a.workers[worker]
		} else {
			m.colOf[a.workers[worker]] = a.jobs[job]
		}
	}
	return m.rowPairs(weights)
}

// resolution is the number of steps up to the greatest weight. Whole numbers keep ties exact,
// which makes the search end early on them and end alike on every host.
const resolution = 1 << 40

// assignment is a matrix without its empty rows and columns, turned so that there are
// at least as many jobs as workers, with the state of the search.
type assignment struct {
	workers, jobs []int // their rows or columns in the matrix
	transposed    bool
	cost          []int64 // by worker, then job: the negated weight
	// A worker's wage and a job's price are the dual variables: together they never exceed the cost.
	wage, price     []int64
	jobOf, workerOf []int
	// One search: each job's distance, the worker it was reached from, and the jobs, unreached first.
	distance   []int64
	via, queue []int
}

func (a *assignment) load(weights *Matrix) {
	scale := resolution / a.keepUsed(weights)
	a.transposed = len(a.workers) > len(a.jobs)
	rows, cols := a.workers, a.jobs
	rowStep, colStep := len(cols), 1
	if a.transposed {
		a.workers, a.jobs = cols, rows
		rowStep, colStep = 1, len(rows)
	}
	a.cost = filled(a.cost, len(rows)*len(cols), 0)
	for r, row := range rows {
		cells := weights.Row(row)
		for c, col := range cols {
			if cells[col] > 0 {
				a.cost[r*rowStep+c*colStep] = -max(1, int64(cells[col]*scale))
			}
		}
	}
	a.wage, a.price = filled(a.wage, len(a.workers), 0), filled(a.price, len(a.jobs), 0)
	a.jobOf, a.workerOf = filled(a.jobOf, len(a.workers), none), filled(a.workerOf, len(a.jobs), none)
	a.via, a.queue = filled(a.via, len(a.jobs), 0), filled(a.queue, len(a.jobs), 0)
}

// keepUsed lists the rows and columns that have a weight, and returns the greatest weight.
func (a *assignment) keepUsed(weights *Matrix) float64 {
	a.workers = a.workers[:0]
	used := filled(a.jobs, weights.Cols, 0)
	greatest := 0.0
	for row := range weights.Rows {
		found := false
		for col, weight := range weights.Row(row) {
			if weight > 0 {
				found, used[col] = true, 1
				if weight > greatest {
					greatest = weight
				}
			}
		}
		if found {
			a.workers = append(a.workers, row)
		}
	}
	a.jobs = used[:0]
	for col, mark := range used {
		if mark == 1 {
			a.jobs = append(a.jobs, col)
		}
	}
	return greatest
}

// place gives one more worker a job, moving others along the cheapest path to a free one.
func (a *assignment) place(newcomer int) {
	reached := a.search(newcomer)
	job := reached[0]
	length := a.distance[job]
	a.wage[newcomer] += length
	for _, taken := range reached[1:] {
		slack := length - a.distance[taken]
		a.wage[a.workerOf[taken]] += slack
		a.price[taken] -= slack
	}
	for job != none {
		worker := a.via[job]
		a.workerOf[job] = worker
		job, a.jobOf[worker] = a.jobOf[worker], job
	}
}

// search runs Dijkstra's algorithm from a worker until it reaches a free job.
// It returns the jobs reached, the free one first.
func (a *assignment) search(worker int) []int {
	count := len(a.jobs)
	a.distance = filled(a.distance, count, math.MaxInt64)
	for job := range a.queue {
		a.queue[job] = job
	}
	var length int64
	for left := count; ; {
		at := a.relax(worker, length, a.queue[:left])
		job := a.queue[at]
		left--
		a.queue[at], a.queue[left] = a.queue[left], job
		if a.workerOf[job] == none {
			return a.queue[left:]
		}
		worker, length = a.workerOf[job], a.distance[job]
	}
}

// relax shortens the paths to the unreached jobs through one worker, and returns the position
// of the nearest. Among equals a free job wins, since it ends the search.
func (a *assignment) relax(worker int, length int64, unreached []int) int {
	count := len(a.jobs)
	cost, price, distance := a.cost[worker*count:][:count], a.price[:count], a.distance[:count]
	base := length - a.wage[worker]
	nearest, least, free := 0, int64(math.MaxInt64), false
	for at, job := range unreached {
		d := distance[job]
		if through := base + cost[job] - price[job]; through < d {
			d, distance[job], a.via[job] = through, through, worker
		}
		if d <= least && (d < least || !free && a.workerOf[job] == none) {
			nearest, least, free = at, d, a.workerOf[job] == none
		}
	}
	return nearest
}
