package sheetfile

import (
	"bytes"
	"errors"
	"io"

	"github.com/gistmark/gistmark/core/sheet"
)

// Contents reads a file that need not be a spreadsheet, within a spreadsheet's limits. Of a zip it gives the files by name.
func Contents(source io.Reader) (data []byte, files map[string][]byte, err error) {
	if data, err = io.ReadAll(io.LimitReader(source, sheet.MaxFileSize+1)); err != nil {
		return nil, nil, err
	}
	if err := sheet.CheckFile(int64(len(data)), 0, 0); err != nil || !bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return data, nil, err
	}
	zipped, err := unzip(data)
	if err == errDamaged {
		return nil, nil, errors.New("the zip is damaged or cut short")
	} else if err != nil {
		return nil, nil, err
	}
	files = map[string][]byte{}
	for _, file := range zipped.files {
		content, err := unpack(file)
		if err != nil {
			return nil, nil, err
		}
		if !file.FileInfo().IsDir() {
			files[file.Name] = []byte(content)
		}
	}
	return nil, files, nil
}
