package homework

import (
	"bytes"
	"compress/gzip"
	"encoding/base32"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A code is codeStart, the version, "-", a hand-in's JSON gzipped and in base32, and codeEnd. Gzip's checksum notices damage.
const (
	codeStart = "GISTMARK-"
	codeEnd   = "-END"
	version   = 1
)

// The limits on one hand-in.
const (
	// MaxHandInSize is in bytes of JSON.
	MaxHandInSize = 1 << 20
	MaxNameLength = 100
)

// handIn is one student's work. Whatever else it claims, such as a score, is not read.
type handIn struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Kind  string `json:"kind"`
	// Started and Finished are by the student's own clock.
	Started  string `json:"started"`
	Finished string `json:"finished"`
	Answers  []struct {
		Tag string `json:"tag"`
		// Tries are as typed. A quiz has at most one.
		Tries []string `json:"tries"`
	} `json:"answers"`
}

// code is a code as it was found.
type code struct {
	line int
	// label is what stands before it on its line: the student's name, unless that was changed.
	label, body string
}

// codesIn finds the codes among other text.
func codesIn(text string) iter.Seq[code] {
	return func(yield func(code) bool) {
		before, line, isFirst := "", 1, true
		for piece := range strings.SplitSeq(text, codeStart) {
			if !isFirst && piece != "" && piece[0] >= '0' && piece[0] <= '9' {
				label := before[strings.LastIndexAny(before, "\n>")+1:]
				if !yield(code{line, strings.Trim(label, ": \t\""), piece}) {
					return
				}
			}
			before, line, isFirst = piece, line+strings.Count(piece, "\n"), false
		}
	}
}

// HasCode reports whether a text has something that starts like a hand-in.
func HasCode(text string) bool {
	for range codesIn(text) {
		return true
	}
	return false
}

var errDamaged = errors.New("it is damaged or cut short: ask for it again")

// open returns the hand-in, and how many bytes were unpacked to find it or its fault.
func (c code) open() (h *handIn, unpacked int, err error) {
	number, rest, _ := strings.Cut(c.body, "-")
	if written, err := strconv.Atoi(number); err == nil && written > version {
		return nil, 0, errors.New("it is from a newer gistmark: update this one")
	} else if written != version {
		return nil, 0, errDamaged
	}
	letters, _, isWhole := strings.Cut(withoutLayout(rest), codeEnd)
	packed, err := base32.StdEncoding.WithPadding(base32.NoPadding).DecodeString(letters)
	if !isWhole || err != nil {
		return nil, 0, errDamaged
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, 0, errDamaged
	}
	data, err := io.ReadAll(io.LimitReader(reader, MaxHandInSize+1))
	switch {
	case len(data) > MaxHandInSize:
		return nil, len(data), errors.New("it is over the limit of 1 MB")
	case err != nil, json.Unmarshal(data, &h) != nil, h == nil:
		return nil, len(data), errDamaged
	}
	if h.Name = printable(h.Name); h.Name == "" || utf8.RuneCountInString(h.Name) > MaxNameLength || len(h.Answers) == 0 || len(h.Answers) > MaxQuestions {
		return nil, len(data), errDamaged
	}
	return h, len(data), nil
}

// withoutLayout drops what mail and web editors put into a long word: breaks, quotation marks such as ">", and tags.
func withoutLayout(text string) string {
	inTag := false
	return strings.Map(func(r rune) rune {
		wasInTag := inTag
		inTag = r == '<' || inTag && r != '>'
		if inTag || wasInTag || unicode.IsSpace(r) || r == '>' || r == '=' || r == '\u00ad' || r == '\u200b' {
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "&nbsp;", ""))
}
