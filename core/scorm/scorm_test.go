package scorm_test

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/scorm"
)

const hostile = `</title></script><b>&amp; "x"`

func TestTheManifestLeadsToThePageAndKeepsTheTitleText(t *testing.T) {
	text, err := scorm.Manifest(&core.Lesson{Title: hostile + "\x01"})
	if err != nil {
		t.Fatal(err)
	}
	var manifest struct {
		Version string `xml:"metadata>schemaversion"`
		Item    struct {
			Title    string `xml:"title"`
			Resource string `xml:"identifierref,attr"`
		} `xml:"organizations>organization>item"`
		Resource struct {
			ID   string `xml:"identifier,attr"`
			Type string `xml:"http://www.adlnet.org/xsd/adlcp_rootv1p2 scormtype,attr"`
			Page string `xml:"href,attr"`
		} `xml:"resources>resource"`
	}
	err = xml.Unmarshal([]byte(text), &manifest)
	if r := manifest.Resource; err != nil || manifest.Version != "1.2" || manifest.Item.Title != hostile+" " ||
		manifest.Item.Resource != r.ID || r.Type != "sco" || r.Page != scorm.PageName {
		t.Errorf("%+v, %v", manifest, err)
	}
}

func TestATestAndALongLessonAreRefused(t *testing.T) {
	for want, lesson := range map[string]*core.Lesson{"is a test": {Mode: core.ModeTest}, "limit of 100": {Items: make([]core.Item, scorm.MaxItems+1)}} {
		if _, err := scorm.Manifest(lesson); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestThePageKeepsNothingOfThePlayersOwnLesson(t *testing.T) {
	const player = `<title>Old</title><script type="application/json" id="embedded-classroom">` +
		`{"lesson":{"title":"Old"},"questions":["Old"],"licences":"MIT"}</script><script>LMSInitialize</script></html>`
	page, err := scorm.Page(player, &core.Lesson{Title: hostile})
	if err != nil || strings.Contains(page, "Old") || strings.Contains(page, "<b>") || !strings.Contains(page, `"licences":"MIT","scorm":true`) {
		t.Errorf("%s, %v", page, err)
	}
	if _, err := scorm.Page(player[:len(player)-3], &core.Lesson{}); err == nil {
		t.Error("a player that is cut short was taken")
	}
}
