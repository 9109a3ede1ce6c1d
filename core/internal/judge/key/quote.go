package key

import "github.com/gistmark/gistmark/core/internal/text/claim"

// Quote returns a key whose one reference is an answer to k, as it stands. It has no question, so every word counts.
func (k *Key) Quote(answer *claim.Statement) *Key {
	r, nothing := &Reference{Statement: answer}, k.parser.Parse(k.reader.Read(""))
	q := &Key{Question: nothing, Context: nothing, Points: [][]*Reference{{r}}, Dictionary: k.Dictionary, reader: k.reader, parser: k.parser}
	q.Demand.Order, q.Demand.YesOrNo = k.Demand.Order, answer.Stance != claim.NoStance
	q.assignSlots(q.Points[0])
	q.weigh(r, q.newRelater())
	return q
}
