package bridge

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

const heart = `{"references": ["It pumps blood."]}`

type reply struct {
	Value json.RawMessage
	Error core.Error
}

func ask(t *testing.T, b *Bridge, lines ...string) (r reply) {
	t.Helper()
	if err := json.Unmarshal(b.Call([]byte(strings.Join(lines, "\n"))), &r); err != nil {
		t.Fatalf("the reply to %q is not JSON: %v", lines, err)
	}
	return r
}

func TestAPanicBecomesAnErrorAndTheBridgeGoesOn(t *testing.T) {
	calls["panic"] = call{answer: func(r request) (any, error) { return r.input[3], nil }}
	defer delete(calls, "panic")
	b := started(t)
	if got := ask(t, b, "panic").Error; got.Code != "internal_error" || !strings.Contains(got.Message, "out of range") {
		t.Errorf("got %+v, want an internal_error with its cause", got)
	}
	if got := ask(t, b, "grade", heart, "it\npumps blood"); !strings.Contains(string(got.Value), `"verdict":"correct"`) {
		t.Errorf("the next call gave %s %+v", got.Value, got.Error)
	}
}

func TestAnUnknownCallIsRefused(t *testing.T) {
	if got := ask(t, started(t), "grades").Error.Code; got != "unknown_call" {
		t.Errorf("got %q, want unknown_call", got)
	}
}

func TestTheItemCacheIsBounded(t *testing.T) {
	var cache itemCache
	padding := strings.Repeat(" ", itemCacheBytes/10)
	for i := range 25 {
		data := []byte(`{"references": ["` + strconv.Itoa(i) + `"]}` + padding)
		first, err := cache.parse(data)
		if err != nil {
			t.Fatal(err)
		}
		if again, _ := cache.parse(data); again != first || first.References[0] != strconv.Itoa(i) || len(cache.parsed) > 10 {
			t.Fatalf("item %d: got %p and then %p, with %d kept", i, first, again, len(cache.parsed))
		}
	}
}
