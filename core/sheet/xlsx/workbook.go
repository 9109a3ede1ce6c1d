package xlsx

import (
	"maps"
	"path"
	"strings"

	"github.com/gistmark/gistmark/core/sheet"
)

// workbook says which parts hold what.
type workbook struct {
	sheets        []sheetPart
	texts, styles string
	from1904      bool
	hasNames      bool // that stand for ranges of cells
}

type sheetPart struct{ name, part string }

func open(parts Parts) (*workbook, error) {
	main := ""
	for link := links(parts, ""); link.next(); {
		if link.linksTo("officeDocument") {
			main = link.target("")
		}
	}
	xml := root(parts[main])
	if xml.name != "workbook" {
		return nil, sheet.Unreadable(whatElse(parts, main))
	}
	dates := first(xml.content, "workbookPr").attribute("date1904")
	book := &workbook{from1904: dates == "1" || dates == "true", hasNames: first(xml.content, "definedNames").content != ""}
	worksheets := Parts{} // the name of each part, by the id of its link
	for link := links(parts, main); link.next(); {
		switch {
		case link.linksTo("worksheet"):
			worksheets[link.attribute("Id")] = link.target(main)
		case link.linksTo("sharedStrings"):
			book.texts = link.target(main)
		case link.linksTo("styles"):
			book.styles = link.target(main)
		}
	}
	taken := Parts{}
	for s := within(first(xml.content, "sheets").content); s.find("sheet"); {
		part, holdsCells := worksheets[s.attribute("id")]
		if !holdsCells {
			continue
		}
		// A part that served as many sheets would be counted once and read many times.
		if _, twice := taken[part]; twice || parts[part] == "" {
			panic(malformed{})
		}
		taken[part] = ""
		book.sheets = append(book.sheets, sheetPart{s.attribute("name"), part})
	}
	if book.sheets == nil {
		panic(malformed{})
	}
	return book, nil
}

func whatElse(parts Parts, main string) string {
	switch {
	case parts["content.xml"] != "":
		return "the file is in LibreOffice's own format, such as .ods"
	case strings.HasSuffix(main, ".bin"):
		return "the file is a binary .xlsb workbook"
	case main != "":
		return "the file is a document or a presentation, and not a spreadsheet"
	}
	return "the file is a zip archive that is neither an XLSX workbook nor holds just one CSV file"
}

// links goes through a part's links to other parts.
func links(parts Parts, from string) *element {
	folder, name := path.Split(from)
	return within(root(parts[folder+"_rels/"+name+".rels"]).content)
}

func (e *element) linksTo(kind string) bool { return strings.HasSuffix(e.attribute("Type"), "/"+kind) }

func (e *element) target(from string) string {
	target, absolute := strings.CutPrefix(e.attribute("Target"), "/")
	if folder, _ := path.Split(from); !absolute {
		return path.Clean(folder + target)
	}
	return target
}

const newSheet = "Marks"

// New returns a workbook whose one sheet has these rows.
func New(rows [][]string) (Parts, error) {
	parts := blank()
	changed, err := Patch(parts, newSheet, nil, rows)
	maps.Copy(parts, changed)
	return parts, err
}

func blank() Parts {
	const (
		declaration = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
		schemas     = "http://schemas.openxmlformats.org/"
		kinds       = schemas + "officeDocument/2006/relationships"
		cells       = ` xmlns="` + schemas + `spreadsheetml/2006/main"`
		link        = declaration + `<Relationships xmlns="` + schemas + `package/2006/relationships"><Relationship Id="rId1" Type="` + kinds
		types       = "application/vnd.openxmlformats-"
	)
	return Parts{
		"[Content_Types].xml": declaration + `<Types xmlns="` + schemas + `package/2006/content-types">` +
			`<Default Extension="rels" ContentType="` + types + `package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>` +
			`<Override PartName="/xl/workbook.xml" ContentType="` + types + `officedocument.spreadsheetml.sheet.main+xml"/>` +
			`<Override PartName="/xl/worksheets/sheet1.xml" ContentType="` + types + `officedocument.spreadsheetml.worksheet+xml"/></Types>`,
		"_rels/.rels":                link + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/_rels/workbook.xml.rels": link + `/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
		"xl/workbook.xml": declaration + `<workbook` + cells + ` xmlns:r="` + kinds + `">` +
			`<sheets><sheet name="` + newSheet + `" sheetId="1" r:id="rId1"/></sheets></workbook>`,
		"xl/worksheets/sheet1.xml": declaration + `<worksheet` + cells + `><dimension ref="A1"/><sheetData/></worksheet>`,
	}
}
