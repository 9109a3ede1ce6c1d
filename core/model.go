package core

import (
	"errors"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/internal/judge/encoder"
	"github.com/gistmark/gistmark/core/internal/judge/entail"
	"github.com/gistmark/gistmark/lexdata/model"
)

type languageModel = entail.Model

// openModel returns nil if the options ask for none.
func openModel(options Options) (*languageModel, error) {
	if options.NoModel {
		if options.Model != nil {
			return nil, fault.New("invalid_option", "the options have both Model and NoModel: remove one")
		}
		return nil, nil
	}
	e, err := encoder.Open(options.Model, options.Machine)
	if refusal, ok := errors.AsType[*model.Error](err); ok {
		return nil, fault.New(refusal.Code, refusal.Message)
	} else if err != nil {
		return nil, fault.New("load_failed", err.Error())
	}
	return entail.New(e), nil
}

// RecordModelRuns returns what the language model reads during work: one opaque reading for each time that it runs.
// So Graders that share no memory, as in Web Workers, can share out a class. Calls of it take turns, and must not nest.
func (g *Grader) RecordModelRuns(work func()) [][]byte {
	if g.model == nil {
		work()
		return nil
	}
	return g.model.Record(work)
}

// RememberModelRuns spares the language model the runs that another Grader has recorded. That one must be of this
// very build, and have the same model. The readings are not for storing.
func (g *Grader) RememberModelRuns(readings [][]byte) error {
	for _, reading := range readings {
		if g.model != nil && !g.model.Remember(reading) {
			return fault.New("invalid_argument", "a reading is damaged: give them as RecordModelRuns did")
		}
	}
	return nil
}

// HasModel reports whether the Grader marks with a language model, and not with the matcher alone.
func (g *Grader) HasModel() bool { return g.scorer.HasModel() }
