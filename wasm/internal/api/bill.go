package api

import (
	"math"
	"net/http"
	"strconv"
)

var (
	errRateLimited = refuse("rate_limited", "this address has used its share of work: wait a minute, or send less at once")
	errUnpaid      = refuse("unpaid", "the work has not been paid for")
)

// A bill is a request's account with the rate limiter, in milliseconds of work. The zero value is never owed anything.
//
// Only JavaScript can wait for the limiter, and Go must be at rest between calls. So a request comes with the header
// Work-Paid, which is 0 if the limiter has refused, and its reply has the header Work. If that is foreseen to be more, the
// reply is a 402, and the request comes again when the rest is paid.
type bill struct {
	isOpen         bool
	paid           float64
	matcher, model float64
}

func openBill(request http.Header) bill {
	paid, _ := strconv.ParseFloat(request.Get("Work-Paid"), 64)
	return bill{isOpen: true, paid: paid}
}

// charge refuses work that has not been paid for.
func (b *bill) charge(foreseen cost) error {
	if b.matcher, b.model = foreseen.matcher, foreseen.model; b.isOpen && b.matcher+b.model > b.paid {
		return errUnpaid
	}
	return nil
}

// present states the work: as it was foreseen, or as it turned out, where that is more.
func (b *bill) present(reply http.Header, spent cost) {
	if b.isOpen {
		reply.Set("Work", strconv.Itoa(int(math.Ceil(max(b.matcher, spent.matcher)+max(b.model, spent.model)))))
	}
}
