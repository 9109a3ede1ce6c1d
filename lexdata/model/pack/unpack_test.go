package pack

import (
	"strings"
	"testing"

	"github.com/gistmark/gistmark/lexdata/model"
)

func TestTheShippedModelIsTheSameAfterUnpackingAndPacking(t *testing.T) {
	unpacked, err := Unpack(strings.NewReader(model.English))
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := WriteExport(folder, unpacked); err != nil {
		t.Fatal(err)
	}
	read, err := ReadExport(folder)
	if err != nil {
		t.Fatal(err)
	}
	if file, err := File(read); err != nil || string(file) != model.English {
		t.Errorf("packed again, it has %d bytes and not the same %d (error %v)", len(file), len(model.English), err)
	}
}
