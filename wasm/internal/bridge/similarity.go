package bridge

import (
	"encoding/json"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/strictjson"
)

// comparison is the input of both similarity calls.
type comparison struct {
	A       string          `json:"a"`
	B       string          `json:"b"`
	Options json.RawMessage `json:"options"`
}

func (r request) comparison(options any) (c comparison, err error) {
	if err := r.decode(&c); err != nil {
		return c, err
	}
	return c, decodeOptions(c.Options, options)
}

// decodeOptions reads options that may be left out, refusing unknown fields.
func decodeOptions(written json.RawMessage, options any) error {
	if len(written) == 0 {
		return nil
	}
	if err := strictjson.Decode(written, options, "options", "invalid_option"); err != nil {
		return err
	}
	return nil
}

func wordSimilarity(r request) (any, error) {
	var options core.WordOptions
	c, err := r.comparison(&options)
	if err != nil {
		return nil, err
	}
	return r.grader.WordSimilarity(c.A, c.B, options)
}

func similarity(r request) (any, error) {
	var options core.SimilarityOptions
	c, err := r.comparison(&options)
	if err != nil {
		return nil, err
	}
	result, err := r.grader.Similarity(c.A, c.B, options)
	return result.UTF16(c.A, c.B), err
}
