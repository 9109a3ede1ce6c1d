package build

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"io/fs"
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
	f.add(data)
	return string(data)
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
