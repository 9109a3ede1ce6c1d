package build

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io/fs"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sourceFiles reads the files of one source and keeps their checksum. After an error it reads nothing.
type sourceFiles struct {
	dir   fs.FS
	sum   hash.Hash
	count int
	err   error
}

func newSourceFiles(dir fs.FS) *sourceFiles { return &sourceFiles{dir: dir, sum: sha256.New()} }

func (f *sourceFiles) read(name string) string {
	if f.err != nil {
		return ""
	}
	var data []byte
	data, f.err = fs.ReadFile(f.dir, name)
	if f.add(data); f.err != nil {
		return ""
	}
	text, err := Text(data)
	if err != nil {
		f.err = fmt.Errorf("%s: %w", name, err)
	}
	return text
}

// Text returns the text of a file in UTF-8, or in UTF-16 with a byte order mark.
func Text(data []byte) (string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(data) || slices.Contains(data, 0) {
		return "", errors.New("this is not plain text in UTF-8: save it so and try again")
	}
	return string(data), nil
}

func (f *sourceFiles) add(data []byte) {
	f.sum.Write(data)
	f.count++
}

// record returns the line that a table keeps about this source. It names no path, which would differ
// between two builds of the same table.
func (f *sourceFiles) record(name string) string {
	return fmt.Sprintf("%s: %d file(s), sha256 %x\n", name, f.count, f.sum.Sum(nil))
}
