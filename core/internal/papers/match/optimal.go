package match

import (
	"math"
	"slices"
)

// Optimal pairs one to one so that the total weight is greatest (Kuhn-Munkres, by shortest
// augmenting paths). The matrix need not be square. Pairs come in row order.
func (m *Matcher) Optimal(weights *Matrix) []Pair {
	m.begin(weights)
	a := &m.assignment
	a.load(weights, m.rowLeft, m.colLeft)
	for worker := range a.workers {
		for a.idle[worker] > 0 {
			a.place(worker)
		}
	}
	for job, staff := range a.staff {
		for _, hire := range staff {
			if a.transposed {
				m.add(weights, a.jobs[job], a.workers[hire.worker], hire.times)
			} else {
				m.add(weights, a.workers[hire.worker], a.jobs[job], hire.times)
			}
		}
	}
	return m.inRowOrder()
}

// resolution is the number of steps up to the greatest weight. Whole numbers keep ties exact,
// which makes the search end early on them and end alike on every host.
const resolution = 1 << 40

// assignment is a matrix without its empty rows and columns, turned so that there is
// a job for every worker, with the state of the search.
type assignment struct {
	workers, jobs []int // their rows or columns in the matrix
	transposed    bool
	cost          []int64 // by worker, then job: the negated weight
	// A worker's wage and a job's price are the dual variables: together they never exceed the cost.
	wage, price []int64
	idle, open  []int // the repeats of each worker and job that have no partner yet
	staff       [][]hire
	// One search: each job's distance and the worker it was reached from, the job that each worker
	// was reached from, the workers reached, and the jobs, unreached first.
	distance                  []int64
	via, from, visited, queue []int
}

// hire says how many repeats of a worker have a job.
type hire struct{ worker, times int }

func (a *assignment) load(weights *Matrix, rowTimes, colTimes []int) {
	scale := resolution / a.keepUsed(weights)
	rows, cols := a.workers, a.jobs
	var rowTotal, colTotal int
	a.idle, rowTotal = pick(a.idle, rowTimes, rows)
	a.open, colTotal = pick(a.open, colTimes, cols)
	rowStep, colStep := len(cols), 1
	if a.transposed = rowTotal > colTotal; a.transposed {
		a.workers, a.jobs, a.idle, a.open = cols, rows, a.open, a.idle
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
	workers, jobs := len(a.workers), len(a.jobs)
	a.wage, a.price = filled(a.wage, workers, 0), filled(a.price, jobs, 0)
	a.from, a.via, a.queue = filled(a.from, workers, none), filled(a.via, jobs, 0), filled(a.queue, jobs, 0)
	a.staff = slices.Grow(a.staff[:0], jobs)[:jobs]
	for job := range a.staff {
		a.staff[job] = a.staff[job][:0]
	}
}

// pick returns the chosen counts, in the memory of dst, and their sum.
func pick(dst, counts, chosen []int) (picked []int, sum int) {
	picked = dst[:0]
	for _, i := range chosen {
		picked, sum = append(picked, counts[i]), sum+counts[i]
	}
	return picked, sum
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

// place gives a worker a job, moving others along the cheapest path to an open one.
func (a *assignment) place(newcomer int) {
	reached := a.search(newcomer)
	end, length := reached[0], a.distance[reached[0]]
	times := min(a.idle[newcomer], a.open[end])
	for worker := a.via[end]; worker != newcomer; worker = a.via[a.from[worker]] {
		times = min(times, a.employ(worker, a.from[worker], 0))
	}
	a.idle[newcomer] -= times
	a.open[end] -= times
	for job := end; ; {
		worker := a.via[job]
		if a.employ(worker, job, times); worker == newcomer {
			break
		}
		job = a.from[worker]
		a.employ(worker, job, -times)
	}
	a.wage[newcomer] += length
	for _, worker := range a.visited {
		a.wage[worker] += length - a.distance[a.from[worker]]
		a.from[worker] = none
	}
	for _, job := range reached {
		a.price[job] -= length - a.distance[job]
	}
}

// employ changes how many repeats of a worker have a job, and returns the new number.
func (a *assignment) employ(worker, job, change int) int {
	staff := a.staff[job]
	at := slices.IndexFunc(staff, func(h hire) bool { return h.worker == worker })
	if at == none {
		at, staff = len(staff), append(staff, hire{worker: worker})
	}
	times := staff[at].times + change
	if staff[at].times = times; times == 0 {
		staff = slices.Delete(staff, at, at+1)
	}
	a.staff[job] = staff
	return times
}

// search runs Dijkstra's algorithm from a worker until it reaches an open job.
// It returns the jobs reached, the open one first.
func (a *assignment) search(newcomer int) []int {
	a.distance, a.visited = filled(a.distance, len(a.jobs), math.MaxInt64), a.visited[:0]
	for job := range a.queue {
		a.queue[job] = job
	}
	at := a.relax(newcomer, 0, a.queue)
	for left := len(a.jobs) - 1; ; left-- {
		job := a.queue[at]
		a.queue[at], a.queue[left] = a.queue[left], job
		if a.open[job] > 0 {
			return a.queue[left:]
		}
		at = none
		for _, hire := range a.staff[job] {
			if hire.worker != newcomer && a.from[hire.worker] == none {
				a.from[hire.worker], a.visited = job, append(a.visited, hire.worker)
				at = a.relax(hire.worker, a.distance[job], a.queue[:left])
			}
		}
		if at == none {
			at = a.relax(newcomer, 0, a.queue[:left]) // shortens nothing, but finds the nearest
		}
	}
}

// relax shortens the paths to the unreached jobs through one worker, and returns the position
// of the nearest. Among equals an open job wins, since it ends the search.
func (a *assignment) relax(worker int, length int64, unreached []int) int {
	count := len(a.jobs)
	cost, price, distance := a.cost[worker*count:][:count], a.price[:count], a.distance[:count]
	base := length - a.wage[worker]
	nearest, least, open := 0, int64(math.MaxInt64), false
	for at, job := range unreached {
		d := distance[job]
		if through := base + cost[job] - price[job]; through < d {
			d, distance[job], a.via[job] = through, through, worker
		}
		if d <= least && (d < least || !open && a.open[job] > 0) {
			nearest, least, open = at, d, a.open[job] > 0
		}
	}
	return nearest
}
