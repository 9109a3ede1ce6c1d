package format

// Contents is a table as plain values, for building and changing one.
type Contents struct {
	Sources string
	Words   map[string]*Word
	Synsets []Synset // Ids index this; 0 is not used.
}

// Word is all that a table knows of one word.
type Word struct {
	Senses     []uint32
	Tags       [PartsOfSpeech]Tags
	Links      [WordLinks][]string
	Frequency  byte // In FrequencySteps; 0 if unknown.
	IDF        byte // In IDFSteps below the largest, which the entry for "" holds.
	Vector     []byte
	CourseTerm bool
}

// Tags says how many of a word's senses were seen in SemCor, and how often in all.
type Tags struct{ Senses, Count uint32 }

// Synset is all that a table knows of one sense.
type Synset struct {
	Kind    byte
	Parents []uint32
	Count   uint32
	Links   [SynsetLinks][]uint32
}

// TagsOf returns the tags of a word.
func (s *Sections) TagsOf(word uint32, pos int) Tags {
	list := s.Tags[pos].List(word)
	if list.Len() != 2 {
		return Tags{}
	}
	senses := list.Next() + 1
	return Tags{senses, senses + list.Next()}
}

// Contents copies a table out. Encoding the result gives the same file.
func (s *Sections) Contents() *Contents {
	var texts []string
	s.Words.Walk(0, func(_ int, text []byte) bool {
		texts = append(texts, string(text))
		return true
	})
	c := &Contents{string(s.Sources), make(map[string]*Word, len(texts)), make([]Synset, len(s.Kinds))}
	for id, text := range texts {
		c.Words[text] = s.word(uint32(id), texts)
	}
	for i, kind := range s.Kinds {
		id := uint32(i)
		c.Synsets[id] = Synset{Kind: kind, Parents: Parents[uint32](s, nil, id), Count: s.Count(id)}
		for link := range SynsetLinks {
			c.Synsets[id].Links[link] = LinkedSynsets[uint32](s, nil, link, id)
		}
	}
	return c
}

func (s *Sections) word(id uint32, texts []string) *Word {
	w := &Word{Senses: Senses[uint32](s, nil, id), Frequency: s.Frequencies.Byte(id), IDF: s.IDFs.Byte(id), Vector: s.Vectors.Row(id)}
	_, w.CourseTerm = s.CourseTerms.Rank(id)
	for pos := range w.Tags {
		w.Tags[pos] = s.TagsOf(id, pos)
	}
	for link := range w.Links {
		for _, other := range LinkedWords[uint32](s, nil, link, id) {
			w.Links[link] = append(w.Links[link], texts[other])
		}
	}
	return w
}
