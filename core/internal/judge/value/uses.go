package value

// Uses is a set of the settings that bear on a value.
type Uses uint8

// The settings that only some values use.
const (
	UsesTolerance Uses = 1 << iota
	UsesUnit
	UsesOrder
)

// Uses returns the settings that bear on the value.
func (v *Value) Uses() Uses { return usesOf(v.kind) }

func usesOf(k kind) (uses Uses) {
	switch k := k.(type) {
	case *number:
		if uses = UsesTolerance; !k.Unit.IsZero() {
			uses |= UsesUnit
		}
	case *span:
		uses = usesOf(&k.within) & UsesUnit
	case *list:
		for _, m := range k.members {
			uses |= UsesOrder | usesOf(m.value)
		}
	case either:
		for _, one := range k {
			uses |= usesOf(one)
		}
	}
	return uses
}
