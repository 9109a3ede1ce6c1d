package entail

import "sync"

const (
	// remembered is a number of results. Each has a place from 1 up, which must fit in 16 bits.
	remembered       = 40_000
	pageSize, chains = 1000, 1 << 14
)

// A memory keeps the latest results by their inputs' hashes, and forgets the oldest. It takes a third of the space of
// a general LRU cache and grows without copying, which matters in wasm, whose memory never shrinks.
type memory struct {
	mutex sync.Mutex
	pages [remembered/pageSize + 1]*[pageSize]kept
	// first has the place of the newest result in each chain of like hashes, or 0.
	first  [chains]uint16
	newest uint16
	isFull bool
}

type kept struct {
	id     uint64
	result Chances
	next   uint16
}

func (m *memory) at(place uint16) *kept {
	page := &m.pages[place/pageSize]
	if *page == nil {
		*page = new([pageSize]kept)
	}
	return &(*page)[place%pageSize]
}

// linkTo returns the link that holds an id's place, or else the 0 that ends its chain.
func (m *memory) linkTo(id uint64) *uint16 {
	link := &m.first[id%chains]
	for *link != 0 && m.at(*link).id != id {
		link = &m.at(*link).next
	}
	return link
}

func (m *memory) Get(id uint64) (result Chances, ok bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if place := *m.linkTo(id); place != 0 {
		return m.at(place).result, true
	}
	return result, false
}

func (m *memory) Add(id uint64, result Chances) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if *m.linkTo(id) != 0 {
		return
	}
	m.isFull = m.isFull || m.newest == remembered
	m.newest = m.newest%remembered + 1
	k := m.at(m.newest)
	if m.isFull {
		*m.linkTo(k.id) = k.next
	}
	*k, m.first[id%chains] = kept{id, result, m.first[id%chains]}, m.newest
}
