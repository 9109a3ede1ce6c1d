package learn

import (
	"sync/atomic"

	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// A comparer asks the scorer how answers to one item stand to each other. It is not safe for concurrent use.
type comparer struct {
	key *key.Key
	// kept has answers that were lately compared, and size about their bytes.
	kept map[string]*scorer.Saying
	size int
	// last is the latest answer that was compared with one of those.
	last *scorer.Saying
}

// A saying that serves as a reference takes about so many bytes: in all, and for each of its text.
const sayingSize, byteSize = 4000, 100

// Up to fewKept bytes, a comparer keeps each answer that it reads. From there to mostKept it adds only those that
// serve as references, which are needed most often.
const fewKept, mostKept = 1 << 20, 4 << 20

// idle holds a comparer between calls, so that one more mark need not have a class of usual size read again.
type idle struct{ atomic.Pointer[comparer] }

// take returns a comparer for the caller alone, until it is given back.
func (i *idle) take(k *key.Key) *comparer {
	if c := i.Swap(nil); c != nil && c.key == k {
		return c
	}
	return &comparer{key: k}
}

func (i *idle) giveBack(c *comparer) {
	if c.size <= 2*fewKept {
		i.Store(c)
	}
}

func (c *comparer) keep(s *scorer.Saying) {
	size := sayingSize + byteSize*len(s.Text.Source)
	if c.kept == nil || c.size+size > mostKept {
		c.kept, c.size = map[string]*scorer.Saying{}, 0
	}
	c.kept[s.Text.Source], c.size = s, c.size+size
}

func (c *comparer) compare(answer, other string) scorer.Bearing {
	if s := c.kept[answer]; s != nil {
		c.last = s
	} else if c.last == nil || c.last.Text.Source != answer {
		if c.last = scorer.NewSaying(c.key, answer); c.size < fewKept {
			c.keep(c.last)
		}
	}
	if c.kept[other] == nil {
		c.keep(scorer.NewSaying(c.key, other))
	}
	if own, others := genotypes(c.last), genotypes(c.kept[other]); own != others && own != "" && others != "" {
		return scorer.Clashing // the matcher is blind to case
	}
	return c.last.BearingOn(c.kept[other])
}

func genotypes(s *scorer.Saying) (all string) {
	for i := range s.Text.Words {
		if word := s.Text.Words[i].Cased; isGenotype(word) && len(all) < 100 {
			all += word
		}
	}
	return all
}
