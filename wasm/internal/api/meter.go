package api

import (
	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/kernel"
)

// multiplyAddsPerMillisecond is the model's speed in wasm, with all that goes on between its products.
const multiplyAddsPerMillisecond = 25e6

var errOutOfTime = &core.Error{
	Code:    "too_much_work",
	Message: "the language model's time for this request ran out before this answer: send it in another request, or shorten it or the item",
}

// A Meter counts the model's work as it is done. A Worker's clock stands still while it computes, and sizes cannot tell
// how many word pieces a text has, or what the model remembers. A nil Meter counts nothing.
type Meter struct {
	kernel.Machine
	multiplyAdds float64
}

// Run panics with errOutOfTime once a request has spent its budget, rather than leave it to be cut.
func (m *Meter) Run(op kernel.Op, arguments kernel.Arguments) {
	if op == kernel.Multiply {
		rows, width, outputs := arguments[3], arguments[4], arguments[5]
		if m.multiplyAdds += float64(rows * width * outputs); m.isSpent() {
			panic(errOutOfTime)
		}
	}
	m.Machine.Run(op, arguments)
}

func (m *Meter) start() {
	if m != nil {
		m.multiplyAdds = 0
	}
}

func (m *Meter) milliseconds() float64 {
	if m == nil {
		return 0
	}
	return m.multiplyAdds / multiplyAddsPerMillisecond
}

func (m *Meter) isSpent() bool { return m.milliseconds() > budget.model }
