//go:build !js

package encoder

import (
	"io"
	"strings"
	"sync"

	"github.com/gistmark/gistmark/core/kernel"
	"github.com/gistmark/gistmark/lexdata/model"
)

// Open loads a model's file, or the embedded model for nil, into a machine, or one of this process for nil.
// All callers that give neither share one Encoder.
func Open(file io.Reader, machine kernel.Machine) (*Encoder, error) {
	if file == nil && machine == nil {
		return shared()
	}
	return openOwn(file, machine)
}

var shared = sync.OnceValues(func() (*Encoder, error) { return openOwn(nil, nil) })

func openOwn(file io.Reader, machine kernel.Machine) (_ *Encoder, err error) {
	if file == nil {
		file = strings.NewReader(model.English)
	}
	if machine == nil {
		if machine, err = kernel.New(); err != nil {
			return nil, err
		}
	}
	return load(file, machine)
}
