package sheetfile

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core/sheet"
	"github.com/gistmark/gistmark/core/sheet/xlsx"
)

// archive is a zip file: a workbook, or one text file, as Google Forms hands out. It is all in memory, so that no
// answer is left in a temporary file.
type archive struct {
	files []*zip.File
	parts xlsx.Parts
	text  []byte
}

var (
	errDamaged = sheet.Unreadable("the file is damaged or cut short")
	xmlPart    = regexp.MustCompile(`\.(xml|rels)$`)
	// textFile leaves out the hidden twin that macOS adds for each file.
	textFile = regexp.MustCompile(`(?i)(^|/)[^./][^/]*\.(csv|tsv|txt)$`)
)

// unzip holds each file to its checksum and to the size that it declares.
func unzip(data []byte) (*archive, error) {
	source, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	var unpacked int64
	for _, file := range source.File {
		unpacked += int64(min(file.UncompressedSize64, sheet.MaxUnpackedSize+1))
	}
	if err := sheet.CheckFile(0, unpacked, len(source.File)); err != nil {
		return nil, err
	}
	a := &archive{files: source.File, parts: xlsx.Parts{}}
	var texts []string
	for _, file := range source.File {
		content, err := unpack(file)
		switch {
		case err != nil:
			return nil, errDamaged
		case xmlPart.MatchString(file.Name):
			a.parts[file.Name] = content
		case textFile.MatchString(file.Name):
			texts = append(texts, content)
		}
	}
	if len(a.parts) == 0 && len(texts) == 1 {
		a.text = []byte(texts[0])
		return a, sheet.CheckFile(int64(len(a.text)), 0, 0)
	}
	return a, nil
}

func unpack(file *zip.File) (string, error) {
	source, err := file.Open()
	if err != nil {
		return "", err
	}
	defer source.Close()
	var content strings.Builder
	_, err = io.Copy(&content, source)
	return content.String(), err
}

// write zips the archive again with these parts. The other files are copied as they were packed.
func (a *archive) write(w io.Writer, changed xlsx.Parts) error {
	out := zip.NewWriter(w)
	for _, file := range a.files {
		if _, replaced := changed[file.Name]; !replaced {
			if err := out.Copy(file); err != nil {
				return err
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(changed)) {
		part, err := out.Create(name)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(part, changed[name]); err != nil {
			return err
		}
	}
	return out.Close()
}
