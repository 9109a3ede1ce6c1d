// Package bank makes a lesson of a question bank: Moodle GIFT, Moodle XML, QTI 1.2 as Canvas writes it, or a sheet.
//
// Each reader gives questions in one shape, and question.item turns that into an item. The package is exported for
// gistmark's own front ends, and is no part of the stable API.
package bank

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/sheet"
	"github.com/gistmark/gistmark/core/sheet/xlsx"
)

// MaxQuestions bounds the questions of a bank, with those that are left out. sheet.CheckFile bounds its file.
const MaxQuestions = 5_000

// File is a bank's file, decoded and unzipped.
type File struct {
	// Name is empty for pasted text.
	Name string `json:"name"`
	Text string `json:"text"`
	// Parts has a zip's text files, and Pictures its pictures in base64, by their names in it.
	Parts    map[string]string `json:"parts"`
	Pictures map[string]string `json:"pictures"`
}

// Import is what came of a bank.
type Import struct {
	// Lesson is sound, unless it has no items.
	Lesson core.Lesson `json:"lesson"`
	// LeftOut names each question that is not in the lesson, and Changed those that are in it with a loss or a doubt.
	LeftOut []Note `json:"leftOut"`
	Changed []Note `json:"changed"`
	// Choices counts the multiple-choice questions, whether or not they were asked for.
	Choices int `json:"choices"`
}

// Note is about one question.
type Note struct {
	// Place is like "line 12" or "row 3".
	Place    string `json:"place"`
	Question string `json:"question"`
	Reason   string `json:"reason"`
}

// contents is what a reader finds.
type contents struct {
	title     string
	questions []*question
	pictures  int // in bytes
}

// roomForPictures keeps the lesson within the size of file that the editor opens.
const roomForPictures = 15 << 20

func (c *contents) add(q *question) error {
	if q.picture != nil {
		if c.pictures += len(q.picture.Src); c.pictures > roomForPictures {
			q.picture = nil
			q.note("its picture is missing, since the bank's pictures are over 15 MB")
		}
	}
	if c.questions = append(c.questions, q); len(c.questions) > MaxQuestions {
		return fault.New("too_many_questions", "the bank is over the limit of "+strconv.Itoa(MaxQuestions)+" questions: export one category at a time")
	}
	return nil
}

func unreadable(reason string) error { return fault.New("unreadable_bank", reason) }

var errNoBank = unreadable("no questions were found: give a Moodle GIFT or XML file, a Canvas QTI zip, or columns of questions and answers")

// Read tells a bank's format by its content. With choices, multiple-choice questions become free-text ones.
func Read(file File, choices bool) (*Import, error) {
	var found contents
	if err := found.readFile(file); err != nil {
		return nil, err
	}
	if len(found.questions) == 0 {
		return nil, errNoBank
	}
	stem, _, _ := strings.Cut(path.Base("/"+file.Name), ".")
	title := cmp.Or(strings.TrimSpace(found.title), strings.Trim(stem, "/ \t"), "Imported questions")
	result := &Import{Lesson: core.Lesson{Version: core.LessonVersion, Title: title, Items: []core.Item{}}, LeftOut: []Note{}, Changed: []Note{}}
	taken := map[string]int{}
	for _, q := range found.questions {
		if q.isChoice {
			if result.Choices++; !choices {
				q.refuse("it is multiple choice, which becomes a free-text question only on request")
			}
		}
		item := q.item()
		if q.refusal != "" {
			result.LeftOut = append(result.LeftOut, Note{q.place, q.label(), q.refusal})
			continue
		}
		for _, reason := range q.notes {
			result.Changed = append(result.Changed, Note{q.place, q.label(), reason})
		}
		item.ID = freeID(cmp.Or(shortened(q.name), "q"+strconv.Itoa(len(result.Lesson.Items)+1)), taken)
		result.Lesson.Items = append(result.Lesson.Items, item)
	}
	return result, nil
}

// freeID numbers a name that has been used. Taken counts the uses of each.
func freeID(name string, taken map[string]int) string {
	id := name
	for taken[id] > 0 {
		taken[name]++
		id = name + " (" + strconv.Itoa(taken[name]) + ")"
	}
	taken[id] = 1
	return id
}

func (c *contents) readFile(file File) error {
	if file.Parts == nil {
		return c.readText(file.Name, file.Text, "", nil)
	}
	if _, isOffice := file.Parts["[Content_Types].xml"]; isOffice || file.Parts["content.xml"] != "" {
		return c.readWorkbook(file.Parts)
	}
	var names []string
	for _, name := range slices.Sorted(maps.Keys(file.Parts)) {
		if holdsQuestions(name, file.Parts[name]) {
			names = append(names, name)
		}
	}
	for _, name := range names {
		// A course's export has each quiz twice, and only this copy has every type of question.
		if full := "non_cc_assessments/" + path.Dir(name) + ".xml.qti"; file.Parts[full] != "" {
			continue
		}
		where := ""
		if len(names) > 1 {
			where = name + ", "
		}
		if err := c.readText(name, file.Parts[name], where, file.Pictures); err != nil {
			return unreadable(name + ": " + err.Error())
		}
	}
	return nil
}

// holdsQuestions passes over a zip's manifest, its settings and the hidden twins that macOS adds.
func holdsQuestions(name, text string) bool {
	if strings.HasPrefix(path.Base(name), ".") || strings.HasPrefix(name, "web_resources/") {
		return false
	}
	start := text[:min(len(text), 2048)]
	if isXML(text) {
		isMoodles := strings.Contains(start, "<quiz") && strings.Contains(text, "<question ")
		return isMoodles || strings.Contains(start, "questestinterop") || strings.Contains(start, "<assessmentItem")
	}
	return isTable(name) || looksLikeGIFT(text)
}

func isXML(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "<") }

func isTable(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".csv" || extension == ".tsv"
}

// readText puts where before each question's place.
func (c *contents) readText(name, text, where string, pictures map[string]string) error {
	if err := sheet.CheckFile(int64(len(text)), 0, 0); err != nil {
		return err
	}
	text = sheet.PlainLineEnds(strings.ToValidUTF8(strings.TrimPrefix(text, "\uFEFF"), "\uFFFD"))
	first := len(c.questions)
	var err error
	switch {
	case strings.TrimSpace(text) == "":
	case strings.HasPrefix(text, "%PDF-"), strings.HasPrefix(text, `{\rtf`), strings.Contains(text, "\x00"):
		err = unreadable("the file is not plain text: save the questions as text, CSV or XLSX")
	case strings.EqualFold(path.Ext(name), ".gift"), !isTable(name) && !isXMLDocument(text) && !startsWithHeadings(text) && looksLikeGIFT(text):
		err = c.readGIFT(text)
	case isXML(text):
		err = c.readXML(text, pictures)
	default:
		err = c.readColumns(text)
	}
	for _, q := range c.questions[first:] {
		q.place = where + q.place
	}
	return err
}

// isXMLDocument is false for GIFT whose first question starts with a tag.
func isXMLDocument(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "<?") || strings.HasPrefix(text, "<!") || strings.HasPrefix(text, "<qu")
}

func (c *contents) readXML(text string, pictures map[string]string) error {
	root, err := parseXML(text)
	switch {
	case err != nil:
		return err
	case root.name == "quiz":
		return c.readMoodle(root)
	case root.name == "questestinterop":
		return c.readQTI(root, pictures)
	case root.name == "assessmentItem", root.name == "assessmentTest":
		return unreadable("this is QTI 2, and only QTI 1.2 is read: export the quiz as QTI 1.2 or Moodle XML")
	}
	return unreadable("this XML starts with <" + shortened(root.name) + ">, and is neither Moodle's <quiz> nor QTI's <questestinterop>")
}

func (c *contents) readWorkbook(parts xlsx.Parts) error {
	sheets, err := xlsx.ReadAll(parts)
	if err != nil {
		return unreadable(strings.Replace(err.Error(), "the answers", "the questions", 1))
	}
	// Beside a sheet with headings, one without is taken for notes.
	hasHeadings := func(s xlsx.Worksheet) bool { return findHeadings(s.Rows) != sheet.None }
	if slices.ContainsFunc(sheets, hasHeadings) {
		sheets = slices.DeleteFunc(sheets, func(s xlsx.Worksheet) bool { return !hasHeadings(s) })
	}
	for _, s := range sheets {
		where := ""
		if len(sheets) > 1 {
			where = s.Name + ", "
		}
		if err := c.readRows(s.Rows, where); err != nil {
			return err
		}
	}
	return nil
}
