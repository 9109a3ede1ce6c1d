package core

import (
	"errors"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/internal/judge/encoder"
	"github.com/gistmark/gistmark/core/internal/judge/entail"
	"github.com/gistmark/gistmark/lexdata/model"
)

// openModel returns nil if the options ask for none.
func openModel(options Options) (*entail.Model, error) {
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
