package format

// Contents is a table as plain values, for building and changing one.
type Contents struct {
	Sources string
	Words   map[string]*Word
	Synsets []Synset // Ids index this; 0 is not used.
}

// Word is all that a table knows of one word.
type Word struct {
	Senses      []uint32
	Tags        [PartsOfSpeech]Tags
	Irregular   [PartsOfSpeech][]string // The words that it is a form of.
	Antonyms    []string                // These and Derivations hold both ways.
	Derivations []string
	Frequency   byte // In FrequencySteps; 0 if unknown.
	IDF         byte // In IDFSteps below the largest, which the entry for "" holds.
	Vector      []byte
	CourseTerm  bool
}

// Tags says how many of a word's senses were seen in SemCor, and how often in all.
type Tags struct{ Senses, Count uint32 }

// Synset is all that a table knows of one sense.
type Synset struct {
	Kind      byte
	Parents   []uint32
	Count     uint32
	Opposites []uint32 // These hold both ways.
}

// TagsOf returns the tags of a word.
func (s *Sections) TagsOf(word uint32, pos int) Tags {
	list := s.tags[pos].List(word)
	if list.Len() != 2 {
		return Tags{}
	}
	senses := list.Next() + 1
	return Tags{senses, senses + list.Next()}
}

// Contents copies a table out. Encoding the result gives the same file.
func (s *Sections) Contents() *Contents {
	c := &Contents{string(s.Sources), make(map[string]*Word, s.Words.Len()), make([]Synset, len(s.Kinds))}
	for id := range uint32(s.Words.Len()) {
		if text := s.Words.Text(id); text != "" || id == 0 {
			c.Words[text] = s.word(id)
		}
	}
	for i, kind := range s.Kinds {
		id := uint32(i)
		c.Synsets[id] = Synset{kind, Parents[uint32](s, nil, id), s.Count(id), Linked[uint32](&s.Opposites, nil, id)}
	}
	return c
}

func (s *Sections) word(id uint32) *Word {
	w := &Word{
		Senses: s.Senses(id), Frequency: s.Frequencies.Byte(id), IDF: s.IDFs.Byte(id), Vector: s.Vectors.Row(id),
		Antonyms: s.texts(Linked[uint32](&s.Antonyms, nil, id)), Derivations: s.texts(Linked[uint32](&s.Derivations, nil, id)),
	}
	w.CourseTerm = s.CourseTerms.Has(id)
	for pos := range PartsOfSpeech {
		w.Tags[pos], w.Irregular[pos] = s.TagsOf(id, pos), s.texts(BaseForms[uint32](s, nil, pos, id))
	}
	return w
}

func (s *Sections) texts(words []uint32) (texts []string) {
	for _, id := range words {
		texts = append(texts, s.Words.Text(id))
	}
	return texts
}
