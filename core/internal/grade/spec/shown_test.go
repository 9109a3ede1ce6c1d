package spec_test

import (
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
)

func TestWhatTheTutorShowsIsChecked(t *testing.T) {
	const png = "data:image/png;base64,AAAA"
	long := strings.Repeat("é", core.MaxTextLength)
	for _, c := range []struct {
		want string
		item core.Item
	}{
		{"", core.Item{Picture: &core.Picture{Src: png, Alt: long}, Explanation: long, Glosses: []core.Gloss{{Term: "a", Meaning: "b"}}}},
		{"picture.src must hold", core.Item{Picture: &core.Picture{Src: "https://example.org/a.png", Alt: "A"}}},
		{"picture.src must hold", core.Item{Picture: &core.Picture{Src: "data:text/html;base64,AAAA", Alt: "A"}}},
		{"picture.alt is blank", core.Item{Picture: &core.Picture{Src: png, Alt: " "}}},
		{"picture.src is over", core.Item{Picture: &core.Picture{Src: png + strings.Repeat("A", core.MaxPictureLength), Alt: "A"}}},
		{"glosses[0].meaning is blank", core.Item{Glosses: []core.Gloss{{Term: "a"}}}},
		{"glosses has 10001 characters", core.Item{Glosses: []core.Gloss{{Term: "a", Meaning: long}}}},
		{"explanation is over", core.Item{Explanation: long + "."}},
	} {
		c.item.References = []string{"Ice."}
		if err := c.item.Validate(); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
