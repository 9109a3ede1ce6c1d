package learn

import (
	"github.com/gistmark/gistmark/core/internal/judge/key"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
)

// A comparer asks the scorer how answers to one item stand to each other. It is not safe for concurrent use.
type comparer struct {
	key *key.Key
	// kept has the answers that others were lately compared with, and size about their bytes.
	kept map[string]*scorer.Saying
	size int
	// last is the latest answer that was compared with one of those.
	last *scorer.Saying
}

// A saying that serves as a reference takes about so many bytes: in all, and for each of its text.
const sayingSize, byteSize, mostKept = 4000, 100, 4 << 20

func (c *comparer) compare(answer, other string) scorer.Bearing {
	if c.last == nil || c.last.Text.Source != answer {
		c.last = scorer.NewSaying(c.key, answer)
	}
	if c.kept[other] == nil {
		if c.size += sayingSize + byteSize*len(other); c.kept == nil || c.size > mostKept {
			c.kept, c.size = map[string]*scorer.Saying{}, sayingSize+byteSize*len(other)
		}
		c.kept[other] = scorer.NewSaying(c.key, other)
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
