package build_test

import (
	"bytes"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gistmark/gistmark/lexdata"
	"github.com/gistmark/gistmark/lexdata/build"
	"github.com/gistmark/gistmark/lexdata/datadir"
)

func quiet(string, int) func() { return func() {} }

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func smallSources(t *testing.T) build.Sources {
	return build.Sources{
		WordNet: os.DirFS("testdata/wordnet"), Corpus: os.DirFS("testdata/corpus"),
		Frequencies: read(t, "testdata/frequencies.tsv"), Vectors: 100, Dimensions: 8,
	}
}

func mustBuild(t *testing.T, sources build.Sources) *lexdata.Table {
	t.Helper()
	file, err := build.Table(sources, quiet)
	if err != nil {
		t.Fatal(err)
	}
	table, err := lexdata.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestTable(t *testing.T) {
	table := mustBuild(t, smallSources(t))
	word := table.Lookup
	sense := func(text string, pos lexdata.POS) lexdata.Synset { return table.Senses(nil, word(text), pos)[0] }
	dog, mice := sense("dog", lexdata.Noun), table.Senses(nil, word("mouse"), lexdata.Noun)
	near, _ := table.Cosine(word("wire"), word("circuit"))
	far, _ := table.Cosine(word("wire"), word("fur"))
	for claim, holds := range map[string]bool{
		"a collocation shares its synset": sense("house_dog", lexdata.Noun) == dog,
		"senses keep their order":         len(mice) == 2 && table.Depth(mice[0]) == 4 && table.Depth(mice[1]) == 3,
		"one mouse was tagged":            table.TaggedSenses(word("mouse"), lexdata.Noun) == 1,
		"half the tags are animals":       table.InformationContent(sense("animal", lexdata.Noun)) == -math.Log(0.5),
		"Rex is a dog":                    table.IsInstance(sense("rex", lexdata.Noun)) && slices.Equal(table.Hypernyms(nil, sense("rex", lexdata.Noun)), []lexdata.Synset{dog}),
		"icy is cold":                     table.Head(sense("icy", lexdata.Adjective)) == sense("cold", lexdata.Adjective),
		"cold is not hot":                 slices.Equal(table.Antonyms(nil, word("cold")), []lexdata.Word{word("hot")}),
		"hot comes from heat":             slices.Equal(table.Derivations(nil, word("hot")), []lexdata.Word{word("heat")}),
		"mice are a mouse":                slices.Equal(table.BaseForms("mice", lexdata.Noun), []lexdata.Word{word("mouse")}),
		"listed words are added":          word("fur") != lexdata.NoWord && word("dogs") == lexdata.NoWord,
		"rare words weigh more":           table.IDF(word("seed")) > table.IDF(word("current")),
		"vectors follow the topics":       near > far,
	} {
		if !holds {
			t.Error("not so:", claim)
		}
	}
}

func TestTableIsTheSameEachTimeAndReportsEveryStep(t *testing.T) {
	left := map[string]int{}
	file, err := build.Table(smallSources(t), func(stage string, steps int) func() {
		left[stage] = steps
		return func() { left[stage]-- }
	})
	if err != nil || !bytes.Equal(file, mustBuild(t, smallSources(t)).Bytes()) || len(left) < 4 {
		t.Errorf("two builds differ, or show only %v: %v", left, err)
	}
	for stage, steps := range left {
		if steps != 0 {
			t.Errorf("%s ends %d steps short", stage, steps)
		}
	}
}

// replaced returns a folder with some text of one file replaced, or without the file if old is "".
func replaced(t *testing.T, dir, name, old, new string) fs.FS {
	files := fstest.MapFS{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		files[entry.Name()] = &fstest.MapFile{Data: read(t, dir+"/"+entry.Name())}
	}
	if files[name].Data = bytes.Replace(files[name].Data, []byte(old), []byte(new), 1); old == "" {
		delete(files, name)
	}
	return files
}

func TestTableNamesWhatIsWrongWithItsSources(t *testing.T) {
	wordNet := func(name, old, new string) func(*build.Sources) {
		return func(s *build.Sources) { s.WordNet = replaced(t, "testdata/wordnet", name, old, new) }
	}
	for want, spoil := range map[string]func(*build.Sources){
		"wordnet-sense-index":   wordNet("index.sense", "", ""),
		"line 3 of data.noun":   wordNet("data.noun", "animal 0 001", "animal 0 002"),
		"line 2 of index.noun":  wordNet("index.noun", "1 1 03", "1 1 99"),
		"leads nowhere":         wordNet("data.adj", "& 02", "& 09"),
		"loop":                  wordNet("data.adj", "hot 0 001", "hot 0 002 @ 01 a 0000"),
		"no .txt files":         func(s *build.Sources) { s.Corpus = fstest.MapFS{} },
		"animals.txt: this is":  func(s *build.Sources) { s.Corpus = replaced(t, "testdata/corpus", "animals.txt", "soft", "caf\xe9") },
		"line 2 of the frequen": func(s *build.Sources) { s.Frequencies = []byte("a\t1\nb\tmany\n") },
		"multiple of 8":         func(s *build.Sources) { s.Dimensions = 12 },
		"too small":             func(s *build.Sources) { s.Dimensions = 64 },
	} {
		sources := smallSources(t)
		spoil(&sources)
		if _, err := build.Table(sources, quiet); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRebuildsTheEmbeddedTable(t *testing.T) {
	wordNet := os.Getenv("GISTMARK_WORDNET")
	if wordNet == "" {
		t.Skip("this takes over a minute: set GISTMARK_WORDNET to WordNet's folder to run it")
	}
	table := mustBuild(t, build.Sources{
		WordNet: os.DirFS(wordNet), Corpus: os.DirFS(datadir.Path(t, "corpus")),
		Frequencies: read(t, datadir.Path(t, "words/frequencies.tsv")), Vectors: build.DefaultVectors, Dimensions: build.DefaultDimensions,
	})
	if !bytes.Equal(table.Bytes(), read(t, "../english.lex")) {
		t.Error("english.lex is not what the builder makes")
	}
}
