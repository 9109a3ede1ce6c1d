package entail

import (
	"encoding/binary"
	"sync"

	"github.com/gistmark/gistmark/core/internal/judge/encoder"
)

// A run is one input and its result. In bytes it is the result, and then the pieces.
type run struct {
	input  []encoder.Piece
	result Chances
}

// A recorder keeps a Model's runs while Record lasts.
type recorder struct {
	// turn is held by the one Record at work, and mutex guards runs.
	turn, mutex sync.Mutex
	runs        *[]run
}

func (r *recorder) note(input []encoder.Piece, result Chances) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.runs != nil {
		*r.runs = append(*r.runs, run{input, result})
	}
}

func (r *recorder) during(work func()) (runs []run) {
	keepIn := func(runs *[]run) {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.runs = runs
	}
	r.turn.Lock()
	defer r.turn.Unlock()
	keepIn(&runs)
	defer keepIn(nil)
	work()
	return runs
}

// Record returns each run that the model makes during work, in the form that Remember takes.
func (m *Model) Record(work func()) (records [][]byte) {
	for _, r := range m.recorder.during(work) {
		record, _ := binary.Append(nil, binary.LittleEndian, r.result) // fails only for a type of no fixed size
		record, _ = binary.Append(record, binary.LittleEndian, r.input)
		records = append(records, record)
	}
	return records
}

// Remember takes a run that another Model with the same weights has recorded. It reports whether the record is whole.
func (m *Model) Remember(record []byte) bool {
	var r run
	size, err := binary.Decode(record, binary.LittleEndian, &r.result)
	if err != nil {
		return false
	}
	r.input = make([]encoder.Piece, (len(record)-size)/2)
	if more, _ := binary.Decode(record[size:], binary.LittleEndian, r.input); more == 0 || size+more != len(record) {
		return false
	}
	m.results.Add(m.hash(r.input), r.result)
	return true
}
