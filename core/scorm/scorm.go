// Package scorm writes the two files of a SCORM 1.2 package: its manifest, and the page that plays the lesson.
// It is exported for gistmark's own front ends, and is no part of the stable API.
package scorm

import (
	"encoding/json"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/base/fault"
)

// The files' names in the zip.
const (
	ManifestName = "imsmanifest.xml"
	PageName     = "index.html"
)

// MaxItems keeps a student's place within the 4,096 characters that SCORM 1.2 stores.
const MaxItems = 100

// longestTitle is the standard's, in characters.
const longestTitle = 200

// Manifest describes a package with one page. It refuses a lesson that cannot be played from one.
func Manifest(lesson *core.Lesson) (string, error) {
	if lesson.Mode == core.ModeTest {
		return "", fault.New("invalid_lesson", "the lesson is a test, and a SCORM package holds the model answers: set it as a quiz, or make it practice")
	}
	if len(lesson.Items) > MaxItems {
		return "", fault.New("too_many_questions", "the lesson is over the limit of "+strconv.Itoa(MaxItems)+" questions for a SCORM package: split it")
	}
	hash := fnv.New32a()
	hash.Write([]byte(lesson.ID + "\n" + lesson.Title))
	title := "<title>" + escapedTitle(lesson) + "</title>"
	return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="gistmark-` + strconv.FormatUint(uint64(hash.Sum32()), 16) + `" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ` + title + `
      <item identifier="lesson" identifierref="page" isvisible="true">
        ` + title + `
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="` + PageName + `">
      <file href="` + PageName + `"/>
    </resource>
  </resources>
</manifest>
`, nil
}

func escapedTitle(lesson *core.Lesson) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, lesson.Title))
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(string(letters[:min(len(letters), longestTitle)]))
}

// Page puts a lesson into a player: the site's classroom file, with any lesson or none.
func Page(player string, lesson *core.Lesson) (string, error) {
	const start = `<script type="application/json" id="embedded-classroom">`
	before, rest, _ := strings.Cut(player, start)
	data, after, _ := strings.Cut(rest, "</script>")
	var classroom struct {
		Lesson   *core.Lesson `json:"lesson"`
		Licences string       `json:"licences"`
		Scorm    bool         `json:"scorm"`
	}
	head, titled, hasTitle := strings.Cut(before, "<title>")
	_, body, _ := strings.Cut(titled, "</title>")
	if json.Unmarshal([]byte(data), &classroom) != nil || !hasTitle || !strings.Contains(after, "LMSInitialize") || !strings.HasSuffix(strings.TrimSpace(after), "</html>") {
		return "", fault.New("invalid_argument", "this is not gistmark's player, or is an old or damaged one")
	}
	classroom.Lesson, classroom.Scorm = lesson, true
	filled, err := json.Marshal(classroom) // which escapes "<"
	return head + "<title>" + escapedTitle(lesson) + "</title>" + body + start + string(filled) + "</script>" + after, err
}
