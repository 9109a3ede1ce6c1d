package pack

import (
	"io"

	"github.com/gistmark/gistmark/lexdata/model"
)

// Unpack returns the contents of a model's file.
func Unpack(source io.Reader) (Contents, error) {
	file, err := model.Open(source)
	if err != nil {
		return Contents{}, err
	}
	layout := file.Layout()
	weights := make([]byte, layout.Size)
	if err := file.ReadWeights(func(address int, part []byte) { copy(weights[address:], part) }); err != nil {
		return Contents{}, err
	}
	c := Contents{Shape: file.Shape, Origin: file.Origin, Spellings: file.Spellings, Scores: file.Scores, Tensors: map[string][]byte{}}
	for _, t := range layout.Tensors {
		c.Tensors[t.Name], weights = weights[:t.Size:t.Size], weights[t.Size:]
	}
	return c, nil
}
