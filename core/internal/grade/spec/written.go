package spec

import (
	"bytes"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/strictjson"
)

// CheckWritten finds the mistakes in a sound item's JSON that an Item cannot show, since in Go zero stands for "left out".
func (item *Item) CheckWritten(data []byte) *fault.Error {
	if len(item.Points) == 0 && len(item.Marked) == 0 && !bytes.Contains(data, []byte(`"worth"`)) {
		return nil
	}
	var written struct {
		PointsNeeded *int
		Worth        *float64
		Points       []struct{ Weight *float64 }
		Marked       []struct{ Answer *string }
	}
	if err := strictjson.DecodeKnown(data, &written, "the item", "invalid_item"); err != nil {
		return err
	}
	if len(item.Points) > 0 && written.PointsNeeded != nil && *written.PointsNeeded == 0 {
		return badPointsNeeded(item)
	}
	if written.Worth != nil && *written.Worth == 0 {
		return badWorth()
	}
	for i, point := range written.Points {
		if point.Weight != nil && *point.Weight == 0 {
			return badWeight(i)
		}
	}
	for i, mark := range written.Marked {
		if mark.Answer == nil {
			return invalidItem(indexed("marked", i) + ".answer is missing: give the text that was marked")
		}
	}
	return nil
}
