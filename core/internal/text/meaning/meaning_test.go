package meaning

import (
	"testing"

	"github.com/gistmark/gistmark/lexdata"
)

func TestBonds(t *testing.T) {
	table, err := lexdata.Default()
	if err != nil {
		t.Fatal(err)
	}
	d := NewDictionary(table)
	const noun, verb, adjective = lexdata.Noun, lexdata.Verb, lexdata.Adjective
	for _, c := range []struct {
		key, answer string
		pos         lexdata.POS
		holds       func(Relation) bool
	}{
		{"colour", "color", noun, Relation.Repeats},
		{"evaporate", "evaporation", verb, Relation.Repeats},
		{"increase", "go_up", verb, Relation.Agrees},
		{"carbon_dioxide", "co2", noun, Relation.Agrees},
		{"metal", "copper", noun, Relation.Agrees},
		{"increase", "shrink", verb, Relation.Opposes},
		{"legal", "illegal", adjective, Relation.Opposes},
		{"reactive", "unreactive", adjective, Relation.Opposes},
		{"proton", "electron", noun, Relation.Rivals},
		{"paris", "london", noun, Relation.Rivals},
		{"equal", "great", adjective, Relation.Rivals},
		{"factor", "factory", noun, func(r Relation) bool { return !r.Agrees() }},
		{"copper", "metal", noun, func(r Relation) bool { return r.Weight() <= 0.5 }},
	} {
		var index Index
		index.Add(d.Named(c.key, c.pos))
		index.Seal()
		row := make([]Relation, 1)
		if index.Relate(row, nil, d.Named(c.answer, c.pos)); !c.holds(row[0]) {
			t.Errorf("%q for %q gave %+v", c.answer, c.key, row[0])
		}
	}
}

func TestEveryScaleHasABit(t *testing.T) {
	for word, listings := range readLists().words {
		for _, at := range listings {
			if at.list == inScale && at.line >= 64 {
				t.Fatalf("the scale of %q is past the 64 that Scales can hold", word)
			}
		}
	}
}
