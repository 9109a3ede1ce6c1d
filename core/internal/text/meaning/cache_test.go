package meaning

import (
	"runtime"
	"strconv"
	"testing"

	"github.com/gistmark/gistmark/lexdata"
)

func TestAnEntryKeepsItsAddressWhileHeldAndNoLonger(t *testing.T) {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	d := NewDictionary(table)
	held := d.Named("carbon_dioxide", lexdata.Noun)
	for i := range 4 * cachedEntries {
		if d.Named("word"+strconv.Itoa(i), lexdata.Noun); i%1000 == 0 {
			runtime.GC()
		}
	}
	if d.Named("carbon_dioxide", lexdata.Noun) != held {
		t.Error("the word has a second entry")
	}
	if n := len(d.entries.held); n > 2*cachedEntries {
		t.Errorf("%d entries are remembered", n)
	}
}
