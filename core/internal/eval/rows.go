// Package eval measures how well a marker agrees with human marks.
package eval

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/strictjson"
)

// Row is one answer with its human mark: a Verdict, a Score or both.
type Row struct {
	ID string
	// Item is shared by the rows of a file that have the same one.
	Item   *core.Item
	Answer string
	// Verdict is empty in a row that has only a score. "accept" reads as correct or incorrect.
	Verdict core.Verdict
	// Ways is how finely the row's file is labelled: 2, 3 or 5, and 0 without a verdict.
	// Below 5, Incorrect stands for every verdict that the file does not tell apart.
	Ways        int
	Score       *float64
	Group, Kind string
	File        string
	Line        int
}

// Correct reports whether the human verdict is "correct".
func (r Row) Correct() bool { return r.Verdict == core.Correct }

// Position names the row's file and line.
func (r Row) Position() string { return fmt.Sprintf("%s:%d", r.File, r.Line) }

// ReadFiles reads JSON Lines and SemEval-2013 XML from files, folders or "-" for standard input.
// It returns every sound row, along with an error that names each bad one.
func ReadFiles(paths ...string) ([]Row, error) {
	var set rowSet
	for _, path := range paths {
		set.addPath(path)
	}
	// SemEval has a file for each question, too few rows to show the labels in use.
	setWays(set.fromXML)
	rows := append(set.fromJSON, set.fromXML...)
	if len(rows) == 0 && len(set.problems) == 0 {
		return nil, fmt.Errorf("no marked answers in %s: give JSON Lines or SemEval XML", strings.Join(paths, ", "))
	}
	return rows, joinFirst(set.problems)
}

type rowSet struct {
	fromJSON, fromXML []Row
	problems          []error
}

func (s *rowSet) note(position string, err error) {
	s.problems = append(s.problems, fmt.Errorf("%s: %w", position, err))
}

func (s *rowSet) addPath(path string) {
	if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
		s.addFile(path)
		return
	}
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, _ fs.DirEntry, err error) error {
		if extension := strings.ToLower(filepath.Ext(name)); extension == ".xml" || extension == ".jsonl" {
			s.addFile(filepath.Join(path, name))
		}
		return err
	})
	if err != nil {
		s.note(path, err)
	}
}

func (s *rowSet) addFile(path string) {
	text, err := readText(path)
	switch start := bytes.TrimSpace(text); {
	case err != nil:
		s.problems = append(s.problems, err)
	case bytes.HasPrefix(start, []byte("<")):
		s.addXML(path, text)
	case bytes.HasPrefix(start, []byte("[")):
		s.note(path, errors.New("this is a JSON array: write one row to a line, as jq -c '.[]' does"))
	default:
		s.addLines(path, text)
	}
}

func readText(path string) ([]byte, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	return io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
}

func (s *rowSet) addLines(path string, text []byte) {
	first, number := len(s.fromJSON), 0
	items := map[string]*core.Item{}
	for line := range bytes.Lines(text) {
		if number++; len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		row := Row{File: path, Line: number}
		if err := row.parse(line, items); err != nil {
			s.note(row.Position(), err)
			continue
		}
		s.fromJSON = append(s.fromJSON, row)
	}
	setWays(s.fromJSON[first:])
}

func (r *Row) parse(line []byte, items map[string]*core.Item) (err error) {
	var written struct {
		ID      json.RawMessage `json:"id"`
		Group   json.RawMessage `json:"group"`
		Kind    json.RawMessage `json:"kind"`
		Item    json.RawMessage `json:"item"`
		Answer  *string         `json:"answer"`
		Verdict string          `json:"verdict"`
		Score   *float64        `json:"score"`
		Accept  *bool           `json:"accept"`
	}
	if err := strictjson.DecodeKnown(line, &written, "the row", "invalid_row"); err != nil {
		return err
	}
	switch {
	case written.Answer == nil:
		return errors.New(`the row has no "answer"`)
	case written.Score != nil && (*written.Score < 0 || *written.Score > 1):
		return fmt.Errorf("score is %v: divide it by the full mark, so that it runs from 0 to 1", *written.Score)
	case written.Verdict != "":
		if r.Verdict, err = parseVerdict(written.Verdict); err != nil {
			return err
		}
	case written.Accept != nil:
		r.Verdict, r.Ways = verdictOf(*written.Accept), 2
	case written.Score == nil:
		return errors.New(`the row has no mark: give it "verdict", "score" or "accept"`)
	}
	if r.Item = items[string(written.Item)]; r.Item == nil {
		if r.Item, err = core.ParseItem(written.Item); err != nil {
			return err
		}
		items[string(written.Item)] = r.Item
	}
	r.ID, r.Group, r.Kind = nameOf(written.ID), nameOf(written.Group), nameOf(written.Kind)
	r.Answer, r.Score = *written.Answer, written.Score
	return nil
}

// nameOf reads a name that may be written as a string or as a number.
func nameOf(value json.RawMessage) (name string) {
	if json.Unmarshal(value, &name) != nil {
		return string(value)
	}
	return name
}

func verdictOf(correct bool) core.Verdict {
	if correct {
		return core.Correct
	}
	return core.Incorrect
}

var verdicts = []core.Verdict{core.Correct, core.Partial, core.Contradictory, core.Incorrect, core.NonAnswer}

var semEvalLabels = map[core.Verdict]core.Verdict{
	"partially_correct_incomplete": core.Partial,
	"irrelevant":                   core.Incorrect,
	"non_domain":                   core.NonAnswer,
}

func parseVerdict(label string) (core.Verdict, error) {
	verdict := core.Verdict(strings.ToLower(strings.TrimSpace(label)))
	if ours, ok := semEvalLabels[verdict]; ok {
		return ours, nil
	}
	if !slices.Contains(verdicts, verdict) {
		return "", fmt.Errorf("the verdict %q is none of %v", label, verdicts)
	}
	return verdict, nil
}

// setWays records the coarsest labelling that has all of the rows' verdicts.
func setWays(rows []Row) {
	ways := 2
	for _, row := range rows {
		switch row.Verdict {
		case core.Contradictory:
			ways = max(ways, 3)
		case core.Partial, core.NonAnswer:
			ways = 5
		}
	}
	for i, row := range rows {
		if row.Verdict != "" && row.Ways == 0 {
			rows[i].Ways = ways
		}
	}
}

// fold returns the class of a verdict in a two-, three- or five-way labelling.
func fold(verdict core.Verdict, ways int) core.Verdict {
	if ways == 5 || verdict == core.Correct || ways == 3 && verdict == core.Contradictory {
		return verdict
	}
	return core.Incorrect
}

// joinFirst joins the first few problems, and counts the rest.
func joinFirst(problems []error) error {
	const shown = 10
	if len(problems) > shown {
		problems = append(problems[:shown:shown], fmt.Errorf("and %d more", len(problems)-shown))
	}
	return errors.Join(problems...)
}
