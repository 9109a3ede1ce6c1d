// Package rand stands in for crypto/rand in the browser's module: see write_overlay in scripts/build.sh.
package rand

import "io"

// Reader is named by zstd's encoder, which is never linked.
var Reader io.Reader
