// Package core marks a student's short English answer against a teacher's model answer, and says why.
//
// Make one Grader and keep it: it remembers the items that it has seen, so that each further answer costs only itself.
package core

import (
	"errors"
	"io"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/internal/grade/keys"
	"github.com/gistmark/gistmark/core/internal/grade/learn"
	"github.com/gistmark/gistmark/core/internal/judge/scorer"
	"github.com/gistmark/gistmark/core/internal/text/reading"
	"github.com/gistmark/gistmark/core/kernel"
	"github.com/gistmark/gistmark/lexdata"
)

// Version is the release of gistmark, the same as the npm package's.
const Version = "0.1.0"

// Options configure a Grader. The zero value is the default.
type Options struct {
	// Lexicon is a table written by `gistmark lexicon`, in place of the embedded one. It must not change afterwards.
	Lexicon []byte
	// NoModel marks with the matcher alone: a hundred times as fast, in half of the memory, and less often right.
	NoModel bool
	// Model is a language model's file, in place of the embedded one. New reads it to its end.
	Model io.Reader
	// Machine runs the model's arithmetic. Only a program built for GOOS=js needs one, and a Model too.
	Machine kernel.Machine
}

// Grader marks answers. It is safe for concurrent use.
type Grader struct {
	reader *reading.Reader
	scorer *scorer.Scorer
	keys   *keys.Cache
	memory *learn.Memory
	model  *languageModel // nil with NoModel
}

// New returns a Grader.
func New(options Options) (*Grader, error) {
	table, err := openTable(options.Lexicon)
	if refusal, ok := errors.AsType[*lexdata.Error](err); ok {
		return nil, fault.New(refusal.Code, refusal.Message)
	} else if err != nil {
		return nil, fault.New("invalid_lexicon", err.Error())
	}
	model, err := openModel(options)
	if err != nil {
		return nil, err
	}
	s, err := scorer.New(model)
	if err != nil {
		return nil, fault.New("internal", "the embedded weights do not fit this build: "+err.Error())
	}
	reader := reading.New(table)
	analysed := keys.NewCache(reader, s)
	return &Grader{reader, s, analysed, learn.NewMemory(reader, s, analysed), model}, nil
}

func openTable(file []byte) (*lexdata.Table, error) {
	if file == nil {
		return lexdata.Default()
	}
	return lexdata.Open(file)
}
