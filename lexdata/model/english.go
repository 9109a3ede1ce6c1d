//go:build !js

package model

import _ "embed"

// English is the model that gistmark ships. A wasm program has it as a file of its own instead.
//
//go:embed english.bin
var English string
