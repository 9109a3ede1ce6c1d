package learn

import (
	"slices"

	"github.com/gistmark/gistmark/core/internal/claim"
)

// converse rewords an answer's first comparison from its other side: "ice is lighter than water" as "water is less light
// than ice". It appends the atoms to room, and returns nil if there is no comparison with both its sides.
func converse(room, atoms []atom) []atom {
	standard := slices.IndexFunc(atoms, func(a atom) bool { return a.side == claim.Standard })
	if standard < 0 {
		return nil
	}
	has := func(i int, side claim.Side) bool {
		return i >= 0 && i < len(atoms) && atoms[i].clause == atoms[standard].clause && atoms[i].side == side
	}
	end, predicate, grade := standard, standard, -1
	for has(end, claim.Standard) {
		end++
	}
	for has(predicate-1, claim.Predicate) {
		if predicate--; grade < 0 && atoms[predicate].is(comparative) {
			grade = predicate
		}
	}
	subject := predicate
	for has(subject-1, claim.Subject) {
		subject--
	}
	if grade < 0 || subject == predicate {
		return nil
	}
	moveTo := func(place *atom, moved []atom) {
		for _, a := range moved {
			a.role, a.side, a.traits = place.role, place.side, a.traits&^negated|place.traits&negated
			room = append(room, a)
		}
	}
	room = append(room, atoms[:subject]...)
	moveTo(&atoms[subject], atoms[standard:end])
	room = append(room, atoms[predicate:standard]...)
	room[len(room)-standard+grade].traits ^= inverted
	moveTo(&atoms[standard], atoms[subject:predicate])
	return append(room, atoms[end:]...)
}
