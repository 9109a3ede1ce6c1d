package lexdata_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/build"
	"github.com/gistmark/gistmark/lexdata/internal/format"
	"github.com/klauspost/compress/zstd"
)

const headerSize = 20

// smallTable has something in every section, and more than one block of words.
func smallTable(t testing.TB) []byte {
	t.Helper()
	c := &format.Contents{Sources: "test", Words: map[string]*format.Word{"": {IDF: 30}}, Synsets: []format.Synset{
		{}, {Count: 9}, {Parents: []uint32{1}, Count: 4}, {Parents: []uint32{1}}, {Kind: format.Instance, Parents: []uint32{2, 3}},
		{Kind: 2, Opposites: []uint32{6}}, {Kind: 2, Opposites: []uint32{5}}, {Kind: 2 | format.Satellite, Parents: []uint32{5}},
	}}
	for i := range uint32(40) {
		text := fmt.Sprintf("w%d", i)
		c.Words[text] = &format.Word{
			Senses: []uint32{1 + i%7, 1 + (i+3)%7}, Tags: [4]format.Tags{{Senses: i % 2, Count: i}}, Irregular: [4][]string{{"w1"}},
			Antonyms: []string{fmt.Sprintf("w%d", i^1)}, Derivations: []string{fmt.Sprintf("w%d", i^2)},
			Frequency: byte(i), IDF: byte(i % 9), Vector: []byte{byte(i * 37)}, CourseTerm: i == 3,
		}
		c.Words[fmt.Sprintf("w%d_of_%s", i/4, text)] = &format.Word{Senses: []uint32{1 + i%7}}
	}
	file, err := format.Encode(c)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// unpack returns the parts of a sound table.
func unpack(t testing.TB, file []byte) (parts [][]byte) {
	decoder, _ := zstd.NewReader(nil)
	defer decoder.Close()
	for body := bytes.NewBuffer(file[headerSize:]); body.Len() > 0; {
		stored, _ := binary.ReadUvarint(body)
		unpacked, _ := binary.ReadUvarint(body)
		part := body.Next(int(stored))
		if stored != unpacked {
			var err error
			if part, err = decoder.DecodeAll(part, nil); err != nil {
				t.Fatal(err)
			}
		}
		parts = append(parts, part)
	}
	return parts
}

// plainBody stores parts uncompressed, so that a changed byte gets past zstd.
func plainBody(parts [][]byte) (body []byte) {
	for _, part := range parts {
		body = append(binary.AppendUvarint(binary.AppendUvarint(body, uint64(len(part))), uint64(len(part))), part...)
	}
	return body
}

func wantRefusal(t *testing.T, file []byte, code, phrase string) {
	t.Helper()
	var refusal *lexdata.Error
	if _, err := lexdata.Open(file); !errors.As(err, &refusal) || refusal.Code != code || !strings.Contains(refusal.Message, phrase) {
		t.Fatalf("got %v, want %s with %q", err, code, phrase)
	}
}

func TestRefusesEveryTruncationAndChangedByte(t *testing.T) {
	file := smallTable(t)
	for i := range file {
		wantRefusal(t, file[:i], "invalid_lexicon", "cut short")
		for bit := range 8 {
			changed := slices.Clone(file)
			changed[i] ^= 1 << bit
			if version := binary.LittleEndian.Uint32(changed[8:]); version > format.Version {
				wantRefusal(t, changed, "lexicon_too_new", "upgrade gistmark")
			} else {
				wantRefusal(t, changed, "invalid_lexicon", "")
			}
		}
	}
	wantRefusal(t, append(file, 0), "invalid_lexicon", "damaged")
	wantRefusal(t, []byte("<!doctype html><title>404</title>"), "invalid_lexicon", "not a gistmark word table")
}

func TestRefusesWhatWouldTakeTooMuchMemory(t *testing.T) {
	wantRefusal(t, format.Seal(make([]byte, lexdata.MaxSize)), "invalid_lexicon", "limit")
	wantRefusal(t, format.Seal(binary.AppendUvarint([]byte{0}, 1<<40)), "invalid_lexicon", "limit")
	encoder, _ := zstd.NewWriter(nil)
	bomb := encoder.EncodeAll(make([]byte, 1<<20), nil)
	wantRefusal(t, format.Seal(append(binary.AppendUvarint(nil, uint64(len(bomb))), append([]byte{5}, bomb...)...)), "invalid_lexicon", "damaged")
}

// exercise asks a table everything, and fails if an answer breaks a promise that callers rely on.
func exercise(t *testing.T, file []byte) *lexdata.Table {
	table, err := lexdata.Open(file)
	if err != nil {
		wantRefusal(t, file, "invalid_lexicon", "word table")
		return nil
	}
	table.Scan("", func(lexdata.Word, []byte) bool { return true })
	for w := range lexdata.Word(min(table.Words(), 200) + 2) {
		text := table.Text(w)
		found := append(table.Derivations(table.Antonyms(nil, w), w), table.Lookup(text))
		table.HasPrefix(text + "_o")
		for pos := range lexdata.POS(4) {
			found = append(found, table.BaseForms(text+"s", pos)...)
			if senses := len(table.Senses(nil, w, pos)); table.TaggedSenses(w, pos) > senses || table.POSWeight(w, pos) < senses {
				t.Fatalf("the counts of word %d disagree", w)
			}
		}
		cosine, _ := table.Cosine(w, 5)
		if int(slices.Max(found)) > table.Words() || !(cosine >= -1 && cosine <= 1 && table.IDF(w) >= 0 && table.Frequency(w) >= 0) {
			t.Fatalf("word %d has values out of range", w)
		}
	}
	synsets := lexdata.Synset(table.Info().Synsets)
	for s := range min(synsets, 200) + 2 {
		above, opposites := table.Hypernyms(nil, s), table.Opposites(nil, table.Head(s))
		if len(above) > 0 && slices.Max(above) >= s || len(opposites) > 0 && slices.Max(opposites) > synsets ||
			table.Depth(s) < 1 || !(table.InformationContent(s) >= 0) {
			t.Fatalf("synset %d has values out of range", s)
		}
	}
	return table
}

func TestSurvivesBadContentsUnderAValidChecksum(t *testing.T) {
	parts, random := unpack(t, smallTable(t)), rand.New(rand.NewPCG(1, 2))
	body := plainBody(parts)
	for i := range body {
		changed := slices.Clone(body)
		changed[i] = byte(random.Uint32())
		exercise(t, format.Seal(changed))
	}
	opened := 0
	for range 3000 {
		changed := slices.Clone(parts)
		for range 1 + random.IntN(2) {
			i := random.IntN(len(parts))
			changed[i] = mutate(random, parts[i])
		}
		table := exercise(t, format.Seal(plainBody(changed)))
		if table == nil {
			continue
		}
		if opened++; opened%25 == 0 { // It may refuse, but must not panic.
			_, _ = build.Extend(table, [][]build.Sentence{{{"w1", "quuxite", "w2", "quuxite"}}}, func(string, int) func() { return func() {} })
		}
	}
	if opened < 300 {
		t.Errorf("only %d changed tables opened, so the reader was hardly tried", opened)
	}
}

func mutate(random *rand.Rand, part []byte) []byte {
	part = slices.Clone(part)
	at := random.IntN(len(part) + 1)
	switch kind := random.IntN(6); {
	case at == len(part) || kind == 0:
		return slices.Insert(part, at, bytes.Repeat([]byte{byte(random.Uint32())}, 1<<random.IntN(10))...)
	case kind == 1:
		return part[:at]
	case kind == 2:
		other := random.IntN(len(part))
		part[at], part[other] = part[other], part[at]
	default:
		part[at] ^= 1 << random.IntN(8)
	}
	return part
}

func FuzzOpen(f *testing.F) {
	file := smallTable(f)
	f.Add(file[headerSize:])
	f.Add(plainBody(unpack(f, file)))
	f.Fuzz(func(t *testing.T, body []byte) { exercise(t, format.Seal(body)) })
}

// A change to the writer that would alter the embedded table shows here, with no sources at hand.
func TestEmbeddedTableIsWhatTheWriterWrites(t *testing.T) {
	file := english(t).Bytes()
	sections, err := format.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := format.Encode(sections.Contents()); err != nil || !bytes.Equal(again, file) {
		t.Errorf("written again, it has %d bytes and not the same %d: %v", len(again), len(file), err)
	}
}

// Default skips these checks.
func TestTheEmbeddedTableHasASoundHeaderAndChecksum(t *testing.T) {
	if _, err := lexdata.Open(english(t).Bytes()); err != nil {
		t.Fatal(err)
	}
}
