package pack

import (
	"encoding/json"
	"os"
	"path/filepath"
)

// ReadExport reads the folder that the trainer exports: model.json, and a file of raw bytes for each tensor.
func ReadExport(folder string) (Contents, error) {
	var c Contents
	described, err := os.ReadFile(filepath.Join(folder, "model.json"))
	if err != nil {
		return c, err
	}
	if err := json.Unmarshal(described, &c); err != nil {
		return c, err
	}
	c.Tensors = map[string][]byte{}
	for _, t := range c.Layout().Tensors {
		if c.Tensors[t.Name], err = os.ReadFile(filepath.Join(folder, t.Name)); err != nil {
			return c, err
		}
	}
	return c, nil
}
