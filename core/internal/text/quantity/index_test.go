package quantity_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gistmark/gistmark/core/internal/text/quantity"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/lexdata"
)

func TestIndexFindsAnAmountAmongAThousandLikeIt(t *testing.T) {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	reader := reading.New(table)
	amount := func(text string) *quantity.Quantity {
		q, _ := quantity.Parse(reader.Read(text).Words, 0)
		return &q
	}
	var amounts []*quantity.Quantity
	for i := range 1000 {
		amounts = append(amounts, amount(fmt.Sprintf("9.%03d km", i)))
	}
	index := quantity.NewIndex(append(amounts, amount("100 °C"), amount("25%")))
	for text, want := range map[string]int{"9.000 km": 0, "9.5": 500, "9999 m": 999, "9.1234 km": 123, "212 °F": 1000, "100 degrees": 1000, "1/4": 1001} {
		if near := index.Near(nil, amount(text)); !slices.Contains(near, want) || len(near) > 50 || !slices.IsSorted(near) {
			t.Errorf("%s is near %v, want %d and few others", text, near, want)
		}
	}
}
