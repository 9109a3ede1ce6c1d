// Package strictjson decodes JSON from users, with errors that name the field and say what belongs there.
// It is exported for gistmark's own front ends, and is no part of the stable API.
package strictjson

import (
	"bytes"
	"encoding/json"
	"reflect"
	"unicode/utf8"

	"github.com/gistmark/gistmark/core/internal/base/fault"
)

// Decode reads one JSON value into the pointer target, and refuses fields that target lacks.
// The subject ("the item") names the whole value in messages. A byte order mark is skipped.
// The error's code is "invalid_json", "unknown_field" or, for a value of the wrong type, typeCode.
func Decode(data []byte, target any, subject, typeCode string) *fault.Error {
	data = bytes.TrimPrefix(data, byteOrderMark)
	if !utf8.Valid(data) {
		return notUTF8(subject)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if decoder.Decode(target) == nil && len(bytes.TrimSpace(data[decoder.InputOffset():])) == 0 {
		return nil
	}
	return explain(data, target, shape{subject: subject, typeCode: typeCode})
}

// DecodeKnown is Decode for a value whose other fields are to be ignored.
func DecodeKnown(data []byte, target any, subject, typeCode string) *fault.Error {
	data = bytes.TrimPrefix(data, byteOrderMark)
	if !utf8.Valid(data) {
		return notUTF8(subject)
	}
	if json.Unmarshal(data, target) == nil {
		return nil
	}
	return explain(data, target, shape{subject: subject, typeCode: typeCode, open: true})
}

var byteOrderMark = []byte("\uFEFF")

func notUTF8(subject string) *fault.Error {
	return fault.New("invalid_json", subject+" is not UTF-8 text: save it with the encoding UTF-8")
}

// explain finds out why data did not decode. encoding/json's own errors speak of Go types and omit indexes.
func explain(data []byte, target any, s shape) *fault.Error {
	if len(bytes.TrimSpace(data)) == 0 {
		return fault.New("invalid_json", s.subject+" is empty: give it as JSON")
	}
	var value json.RawMessage
	if syntax, ok := json.Unmarshal(data, &value).(*json.SyntaxError); ok {
		return fault.New("invalid_json", s.subject+describeSyntax(data, syntax))
	}
	if err := s.check(value, reflect.TypeOf(target), ""); err != nil {
		return err
	}
	return fault.New(s.typeCode, s.subject+" has a field twice, once with a wrong value: remove one of the two")
}
