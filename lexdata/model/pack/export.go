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

// WriteExport writes the folder that ReadExport reads.
func WriteExport(folder string, c Contents) error {
	described, err := json.Marshal(c)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for name, tensor := range c.Tensors {
		if err := os.WriteFile(filepath.Join(folder, name), tensor, 0o666); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, "model.json"), described, 0o666)
}
