package bridge

import (
	"encoding/json"

	"github.com/gistmark/gistmark/core"
)

func concepts(r request) (any, error) {
	var input struct {
		Answer  string          `json:"answer"`
		Options json.RawMessage `json:"options"`
	}
	if err := r.decode(&input); err != nil {
		return nil, err
	}
	var options core.ConceptOptions
	if err := decodeOptions(input.Options, &options); err != nil {
		return nil, err
	}
	result, err := r.grader.Concepts(r.item, input.Answer, options)
	return result.UTF16(r.item, input.Answer), err
}
