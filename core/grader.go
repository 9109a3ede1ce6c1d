// Package core marks a student's short English answer against a teacher's model answer, and says why.
//
// Make one Grader and keep it: it remembers the items that it has seen, so that each further answer costs only itself.
package core

import (
	"errors"

	"github.com/gistmark/gistmark/core/internal/fault"
	"github.com/gistmark/gistmark/core/internal/marker"
	"github.com/gistmark/gistmark/core/internal/meaning"
	"github.com/gistmark/gistmark/core/internal/reading"
	"github.com/gistmark/gistmark/lexdata"
)

// Options configure a Grader. The zero value is the default.
type Options struct {
	// Lexicon is a table written by `gistmark lexicon`, in place of the embedded one. It must not change afterwards.
	Lexicon []byte
}

// Grader marks answers. It is safe for concurrent use.
type Grader struct {
	table      *lexdata.Table
	reader     *reading.Reader
	dictionary *meaning.Dictionary
	model      *marker.Model
	keys       *keyCache
	learnt     *learnt
}

// New returns a Grader.
func New(options Options) (*Grader, error) {
	table, err := openTable(options.Lexicon)
	if refusal, ok := errors.AsType[*lexdata.Error](err); ok {
		return nil, fault.New(refusal.Code, refusal.Message)
	} else if err != nil {
		return nil, fault.New("invalid_lexicon", err.Error())
	}
	model, err := marker.Shipped()
	if err != nil {
		return nil, fault.New("internal", "the embedded model does not fit this build: run `gistmark train marker`: "+err.Error())
	}
	return &Grader{table, reading.New(table), meaning.NewDictionary(table), model, newKeyCache(), newLearnt()}, nil
}

func openTable(file []byte) (*lexdata.Table, error) {
	if file == nil {
		return lexdata.Default()
	}
	return lexdata.Open(file)
}
