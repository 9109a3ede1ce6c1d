// Package bridge answers the JavaScript package's calls, in JSON, from a core.Grader.
//
// A request is three lines: the call's name, the item in JSON (empty if the call has none), and the input,
// which runs to the end. A reply is {"value": …} or {"error": {"code", "message"}}.
package bridge

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/strictjson"
)

// Bridge serves one caller at a time. A reply is valid until the next call.
type Bridge struct {
	grader *core.Grader
	items  itemCache
	reply  bytes.Buffer
}

// request is what a call is given.
type request struct {
	grader *core.Grader
	item   *core.Item // nil unless the call is listed with withItem; shared, so never changed
	input  []byte     // valid until the call returns
}

// decode reads the input as JSON, refusing unknown fields.
func (r request) decode(arguments any) error {
	if err := strictjson.Decode(r.input, arguments, "the call", "invalid_argument"); err != nil {
		return err
	}
	return nil
}

// Start makes the grader, with the built-in table if lexicon is empty. Its reply's value is the version.
func (b *Bridge) Start(options core.Options, lexicon []byte) []byte {
	return b.respond(func() (_ any, err error) {
		if len(lexicon) > 0 {
			options.Lexicon = bytes.Clone(lexicon)
		}
		b.grader, err = core.New(options)
		return core.Version, err
	})
}

// Call answers one request, after Start. It does not panic.
func (b *Bridge) Call(message []byte) []byte {
	return b.respond(func() (_ any, err error) {
		name, rest, _ := bytes.Cut(message, []byte("\n"))
		item, input, _ := bytes.Cut(rest, []byte("\n"))
		call, ok := calls[string(name)]
		if !ok {
			return nil, &core.Error{Code: "unknown_call", Message: "this wasm file has no such call: use the one that came with the JavaScript"}
		}
		r := request{grader: b.grader, input: input}
		if call.hasItem {
			if r.item, err = b.items.parse(item); err != nil {
				return nil, err
			}
		}
		return call.answer(r)
	})
}

// keptReply is the largest reply buffer that is kept for the next call.
const keptReply = 1 << 20

func (b *Bridge) respond(work func() (any, error)) (reply []byte) {
	if b.reply.Cap() > keptReply {
		b.reply = bytes.Buffer{}
	}
	defer func() {
		if cause := recover(); cause != nil {
			reply = b.fail(Recovered(cause))
		}
	}()
	value, err := work()
	if err == nil {
		err = b.encode(struct {
			Value any `json:"value"`
		}{value})
	}
	if err != nil {
		return b.fail(err)
	}
	return b.reply.Bytes()
}

func (b *Bridge) fail(err error) []byte {
	_ = b.encode(Failure{Error: Coded(err)}) // two strings always encode
	return b.reply.Bytes()
}

func (b *Bridge) encode(value any) error {
	b.reply.Reset()
	encoder := json.NewEncoder(&b.reply)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// Failure is an error in JSON.
type Failure struct {
	Error *core.Error `json:"error"`
}

// Coded returns err with its code. An error without one is a fault of gistmark's own.
func Coded(err error) *core.Error {
	if coded, ok := errors.AsType[*core.Error](err); ok {
		return coded
	}
	return &core.Error{Code: "internal_error", Message: "gistmark failed on this input, please report it: " + err.Error()}
}

// Recovered turns the value of a panic into an error.
func Recovered(cause any) error {
	switch cause := cause.(type) {
	case error:
		return cause
	case string:
		return errors.New(cause)
	}
	return errors.New("panic")
}
