package kernel

import "errors"

// New fails in a program that is itself wasm: its host must run the module.
func New() (Machine, error) { return nil, errors.New("a wasm program needs its host's Machine") }
