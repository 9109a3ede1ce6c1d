package tagger

import (
	"cmp"
	"math"
	"slices"

	"github.com/gistmark/gistmark/core/internal/text/tag"
)

// Products are wrapped in float32() before they are added, which stops a compiler from fusing the two
// operations and so rounding differently on another processor.

// edge is the state before and after a sentence.
const edge = tag.Tag(tag.Count)

// row is one feature's weights, with the sums that FTRL-Proximal keeps (McMahan et al. 2013).
type row struct {
	weight, gradients, squares [tag.Count + 1]float32
}

// step moves one weight. It stays exactly zero until its summed gradient exceeds sparsity.
func (r *row) step(t tag.Tag, gradient, sparsity float32) {
	before := sqrt(r.squares[t])
	r.squares[t] += float32(gradient * gradient)
	after := sqrt(r.squares[t])
	r.gradients[t] += gradient - float32((after-before)/rate*r.weight[t])
	excess := r.gradients[t] - max(-sparsity, min(sparsity, r.gradients[t]))
	r.weight[t] = -excess * rate / (damping + after)
}

// These, and the constants of Fit, were chosen on the treebank's development file.
const (
	rate     = 0.25
	damping  = 1
	handicap = 3 // by how much, in log probability, the gold tag is to win
)

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
func exp(x float32) float32  { return float32(math.Exp(float64(x))) }

// crf is a linear-chain conditional random field in training.
type crf struct {
	rows        map[tag.Feature]*row
	transitions [tag.Count + 1]row
	sparsity    float32
	seen        []uint8 // by feature: how often it has stood at an error while it had no row
}

func newCRF(sparsity float32) *crf {
	return &crf{rows: map[tag.Feature]*row{}, sparsity: sparsity, seen: make([]uint8, 1<<tag.FeatureBits)}
}

// node is a possible tag of one word, with its share of the paths before and after it.
type node struct {
	tag                          tag.Tag
	potential, forward, backward float32
}

// lattice returns the plausible tags of each word, between two edges, with forward × backward as their
// probability. Gold tags, if given, are always included, and handicapped so that they must win clearly.
func (m *crf) lattice(features [][]tag.Feature, gold []tag.Tag) [][]node {
	columns := [][]node{{{edge, 1, 1, 0}}}
	for i := range features {
		answer := edge
		if gold != nil {
			answer = gold[i]
		}
		columns = append(columns, m.candidates(features[i], answer))
	}
	columns = append(columns, []node{{edge, 1, 0, 1}})

	sums := make([]float32, len(columns))
	for i := 1; i < len(columns); i++ {
		for j := range columns[i] {
			n := &columns[i][j]
			for _, before := range columns[i-1] {
				n.forward += float32(before.forward * m.link(before, *n))
			}
			sums[i] += n.forward
		}
		for j := range columns[i] {
			columns[i][j].forward /= sums[i]
			columns[i][j].potential /= sums[i]
		}
	}
	for i := len(columns) - 2; i >= 0; i-- {
		for j := range columns[i] {
			for _, after := range columns[i+1] {
				columns[i][j].backward += float32(m.link(columns[i][j], after) * after.backward)
			}
		}
	}
	return columns
}

func (m *crf) link(before, after node) float32 {
	return exp(m.transitions[before.tag].weight[after.tag]) * after.potential
}

func (m *crf) candidates(features []tag.Feature, gold tag.Tag) []node {
	const margin = 7
	var sum [tag.Count + 1]float32
	for _, feature := range features {
		if r := m.rows[feature]; r != nil {
			for t := range sum {
				sum[t] += r.weight[t]
			}
		}
	}
	sum[gold] -= handicap
	best := slices.Max(sum[:edge])
	var nodes []node
	for t := range edge {
		if sum[t] > best-margin || t == gold {
			nodes = append(nodes, node{tag: t, potential: exp(max(sum[t]-best, -20))})
		}
	}
	return nodes
}

// negligible is the size of gradient that is not worth a step.
const negligible = 0.005

// learn takes one step towards a sentence's gold tags.
func (m *crf) learn(features [][]tag.Feature, gold []tag.Tag) {
	columns := m.lattice(features, gold)
	path := slices.Concat([]tag.Tag{edge}, gold, []tag.Tag{edge})
	for i := 1; i < len(columns); i++ {
		for _, n := range columns[i] {
			for _, before := range columns[i-1] {
				g := float32(before.forward*m.link(before, n)*n.backward) - indicator(before.tag == path[i-1] && n.tag == path[i])
				if max(g, -g) > negligible {
					m.transitions[before.tag].step(n.tag, g, 0)
				}
			}
		}
		if i <= len(features) {
			m.learnWord(features[i-1], columns[i], path[i])
		}
	}
}

func (m *crf) learnWord(features []tag.Feature, nodes []node, gold tag.Tag) {
	if !slices.ContainsFunc(nodes, func(n node) bool { return n.tag == gold && n.forward*n.backward < 1-negligible }) {
		return
	}
	for _, feature := range features {
		r := m.rows[feature]
		if r == nil {
			// Most features occur once or twice, and would only take up memory.
			if m.seen[feature]++; m.seen[feature] < 3 {
				continue
			}
			r = new(row)
			m.rows[feature] = r
		}
		for _, n := range nodes {
			if g := float32(n.forward*n.backward) - indicator(n.tag == gold); max(g, -g) > negligible {
				r.step(n.tag, g, m.sparsity)
			}
		}
	}
}

func indicator(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

// predict returns the likeliest tag of each word.
func (m *crf) predict(features [][]tag.Feature) []tag.Tag {
	tags := make([]tag.Tag, len(features))
	for i, nodes := range m.lattice(features, nil)[1 : len(features)+1] {
		tags[i] = slices.MaxFunc(nodes, func(a, b node) int {
			return cmp.Compare(a.forward*a.backward, b.forward*b.backward)
		}).tag
	}
	return tags
}

// encode rounds the weights and returns them as a weights file.
func (m *crf) encode() []byte {
	var transitions tag.Transitions
	for before := range transitions {
		for after := range transitions[before] {
			transitions[before][after] = quantise(m.transitions[before].weight[after])
		}
	}
	features := map[tag.Feature][]tag.Weight{}
	for feature, r := range m.rows {
		var list []tag.Weight
		for t := range edge {
			if value := quantise(r.weight[t]); value != 0 {
				list = append(list, tag.Weight{Tag: t, Value: value})
			}
		}
		if len(list) > 0 {
			features[feature] = strongest(list)
		}
	}
	return tag.EncodeWeights(&transitions, features)
}

// strongest drops the weakest weights until the list fits the file format.
func strongest(list []tag.Weight) []tag.Weight {
	for floor := int8(1); len(list) > tag.MaxWeights; floor++ {
		list = slices.DeleteFunc(list, func(w tag.Weight) bool { return -floor <= w.Value && w.Value <= floor })
	}
	return list
}

func quantise(weight float32) int8 {
	return int8(max(-127, min(127, math.Round(float64(weight)*tag.Scale))))
}
