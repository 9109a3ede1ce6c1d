package lint

import "github.com/gistmark/gistmark/core/internal/judge/value"

// values says how each reference that is a value was read, and names each setting that has nothing to act on.
func (l *linter) values() {
	var used value.Uses
	for _, references := range l.key.Points {
		references = asWritten(references)
		for i, r := range references {
			if r.Value != nil && (i == 0 || r.Value != references[i-1].Value) {
				used |= r.Value.Uses()
				l.warn("read_as", "“"+r.Text.Source+"” is read as "+r.Value.Describe()+".", l.whole(r))
			}
		}
	}
	idle := func(isSet bool, use value.Uses, field, needs string) {
		if isSet && used&use == 0 {
			l.warn("idle_setting", field+" does nothing here, since no model answer is read as "+needs+".")
		}
	}
	idle(l.item.Tolerance != nil, value.UsesTolerance, "tolerance", "a number")
	idle(l.item.TolerancePercent != nil, value.UsesTolerance, "tolerancePercent", "a number")
	idle(l.item.UnitRequired != nil, value.UsesUnit, "unitRequired", "a number with a unit")
	idle(l.item.Ordered != nil, value.UsesOrder, "ordered", "a list")
}
