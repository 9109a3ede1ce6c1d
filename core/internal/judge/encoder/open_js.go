package encoder

import (
	"errors"
	"io"

	"github.com/gistmark/gistmark/core/kernel"
)

// Open loads a model's file into a machine. A wasm program embeds neither.
func Open(file io.Reader, machine kernel.Machine) (*Encoder, error) {
	if file == nil || machine == nil {
		return nil, errors.New("a program built for GOOS=js has no language model of its own: set NoModel, or give Model and Machine")
	}
	return load(file, machine)
}
