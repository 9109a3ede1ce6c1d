// Package log stands in for log in the browser's module: see write_overlay in scripts/build.sh.
package log

// Println is named by zstd's debugging code, which is compiled out.
func Println(...any) {}

// Printf is as Println.
func Printf(string, ...any) {}
