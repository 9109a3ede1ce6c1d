// Package format reads and writes the table's file, which README.md specifies.
package format

import (
	"encoding/binary"
	"hash/crc32"
	"strconv"

	"github.com/klauspost/compress/zstd"
)

const (
	// Magic begins every table.
	Magic = "GISTMARK"
	// Version is the format that this package writes, and the newest that it reads.
	Version = 1
	// MaxSize bounds a table in bytes, both as a file and when open.
	MaxSize = 24 << 20
	// MaxVector bounds a vector in bytes.
	MaxVector = 512

	idBits = 22
	maxIDs = 1 << idBits // Of words, and of synsets.

	headerSize = len(Magic) + 12 // Then the version, and the length and checksum of the rest.
)

// Error says why a table was refused.
type Error struct {
	Code    string // "invalid_lexicon", or "lexicon_too_new"
	Message string
}

func (e *Error) Error() string { return e.Message }

func invalid(reason string) *Error {
	return &Error{"invalid_lexicon", "the word table " + reason + ": copy it again, or make a new one with `gistmark lexicon`"}
}

// body checks the header and returns what follows it.
func body(file []byte) ([]byte, error) {
	if n := min(len(file), len(Magic)); string(file[:n]) != Magic[:n] {
		return nil, &Error{"invalid_lexicon", "this file is not a gistmark word table: give one written by `gistmark lexicon`"}
	}
	if len(file) < headerSize {
		return nil, invalid("is cut short")
	}
	field := func(i int) uint32 { return binary.LittleEndian.Uint32(file[len(Magic)+4*i:]) }
	version, length, checksum, rest := field(0), field(1), field(2), file[headerSize:]
	switch {
	case version > Version:
		return nil, &Error{"lexicon_too_new", "the word table has format " + strconv.FormatUint(uint64(version), 10) +
			", and this gistmark reads up to " + strconv.Itoa(Version) + ": upgrade gistmark"}
	case len(file) > MaxSize:
		return nil, tooLarge()
	case uint32(len(rest)) < length:
		return nil, invalid("is cut short")
	case version == 0 || uint32(len(rest)) > length || crc32.ChecksumIEEE(rest) != checksum:
		return nil, invalid("is damaged (its checksum does not match)")
	}
	return rest, nil
}

func tooLarge() *Error {
	return &Error{"invalid_lexicon", "the word table is over the limit of " + strconv.Itoa(MaxSize>>20) + " MB: make it from fewer words"}
}

// Size is the room that a section takes, in bytes.
type Size struct {
	Name     string `json:"name"`
	Stored   int    `json:"stored"`
	Unpacked int    `json:"unpacked"`
}

// partReader unpacks the parts of a body in turn. After a failure it returns empty parts.
type partReader struct {
	rest    []byte
	decoder *zstd.Decoder
	room    uint64
	sizes   []Size
	err     error
}

// section starts the section that the next parts belong to.
func (r *partReader) section(name string) { r.sizes = append(r.sizes, Size{Name: name}) }

func (r *partReader) require(ok bool) {
	if !ok && r.err == nil {
		r.err = invalid("is damaged in its section \"" + r.sizes[len(r.sizes)-1].Name + "\"")
	}
}

// reserve reports whether all is well so far, and there is room for this many more bytes.
func (r *partReader) reserve(bytes uint64) bool {
	if bytes > r.room && r.err == nil {
		r.err = tooLarge()
	}
	r.room -= min(bytes, r.room)
	return r.err == nil
}

func (r *partReader) length() uint64 {
	value, n := binary.Uvarint(r.rest)
	r.require(n > 0)
	r.rest = r.rest[max(n, 0):]
	return value
}

func (r *partReader) part() []byte {
	before := len(r.rest)
	stored, unpacked := r.length(), r.length()
	if r.require(stored <= uint64(len(r.rest))); !r.reserve(unpacked) {
		return nil
	}
	part := r.rest[:stored:stored]
	r.rest = r.rest[stored:]
	size := &r.sizes[len(r.sizes)-1]
	size.Stored += before - len(r.rest)
	size.Unpacked += int(unpacked)
	if stored == unpacked {
		return part
	}
	const slack = 16 // Lets the decoder copy whole words.
	part, err := r.decoder.DecodeAll(part, make([]byte, 0, unpacked+slack))
	if r.require(err == nil && uint64(len(part)) == unpacked); r.err != nil {
		return nil
	}
	return part
}

// Seal puts the header before a body.
func Seal(body []byte) []byte {
	file := []byte(Magic)
	for _, field := range []uint32{Version, uint32(len(body)), crc32.ChecksumIEEE(body)} {
		file = binary.LittleEndian.AppendUint32(file, field)
	}
	return append(file, body...)
}
