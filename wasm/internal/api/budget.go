package api

import (
	"fmt"

	"github.com/gistmark/gistmark/core"
)

// Memory is the fixed size of the Go program's memory. With the model's 46 MB and a copy of the program as it started,
// it leaves JavaScript and the bundled lessons 12 MB of an isolate's 128.
const Memory = 48 << 20

// budget bounds one request. The two times together are within the 30 s at which Cloudflare cuts one by default.
var budget = cost{matcher: 4_000, model: 24_000, memory: 20e6}

// excess names the part of the budget that a cost is over, or is empty.
func (c cost) excess() string {
	switch {
	case c.model > budget.model:
		return fmt.Sprintf("%.0f ms of the language model's time, over the budget of %.0f", c.model, budget.model)
	case c.matcher > budget.matcher:
		return fmt.Sprintf("%.0f ms of the matcher's time, over the budget of %.0f", c.matcher, budget.matcher)
	case c.memory > budget.memory:
		return fmt.Sprintf("%.1f MB of memory, over the budget of %.0f", c.memory/1e6, budget.memory/1e6)
	}
	return ""
}

// check refuses work that is over the budget, and says how much of it would fit.
func (w work) check() error {
	excess := w.upTo(len(w.answers)).excess()
	if excess == "" {
		return nil
	}
	fitting := 0
	for fitting < len(w.answers) && w.upTo(fitting+1).excess() == "" {
		fitting++
	}
	remedy := "shorten the answer, or give the item fewer or shorter references and marks"
	if fitting > 0 {
		remedy = fmt.Sprintf("send the first %d answers, and the rest in other requests", fitting)
	}
	return refuse("too_much_work", "the request may take "+excess+": "+remedy)
}

// admit refuses work that is over the budget, or that the caller's share of the rate limit does not cover.
// An isolate prepares a bundled item once for all its callers, so only the model's metered part of that is charged.
func (r *request) admit(w work, isBundled bool) error {
	if err := w.check(); err != nil {
		return err
	}
	if isBundled {
		w.preparing = cost{}
	}
	w.preparing.matcher += r.decoding()
	return r.bill.charge(w.upTo(len(w.answers)))
}

// decoding is the time that the request's JSON has taken, which is owed even if it is refused.
func (r *request) decoding() float64 { return decodingWork(len(r.body)+r.parsed, 0).matcher }

// CheckItem returns an error if the budget does not cover a lesson's item and one short answer.
func CheckItem(item *core.Item) error {
	for _, hasModel := range []bool{false, true} {
		if excess := gradingWork(item, sizesOf("A short answer."), hasModel).upTo(1).excess(); excess != "" {
			worker := map[bool]string{false: "the Worker", true: "a Worker with the model"}[hasModel]
			return fmt.Errorf("%s will refuse it, since one short answer may take %s: give it fewer or shorter references and marks", worker, excess)
		}
	}
	return nil
}
