package bank

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/internal/text/token"
)

// tagTexts has what stands for each tag that is known. Any other is text, as in "a <b and c> d".
var tagTexts = func() map[string]string {
	texts := map[string]string{"li": "\n• ", "/li": "", "td": " ", "/td": " ", "th": " ", "/th": " "}
	for text, names := range map[string]string{
		"\n": "p div br hr tr ul ol table pre blockquote h1 h2 h3 h4 h5 h6",
		"":   "a b i u s em strong span font code tt small big mark tbody thead caption colgroup col center o:p link sub sup img script style audio video iframe source object",
	} {
		for name := range strings.FieldsSeq(names) {
			texts[name], texts["/"+name] = text, text
		}
	}
	return texts
}()

// image is an <img> tag.
type image struct{ src, alt string }

// plain returns the words of some HTML, and notes the pictures that are lost with it.
func (q *question) plain(html string) string {
	text, images := q.readHTML(html)
	if len(images) > 0 {
		q.note("a picture in an answer or in feedback was dropped")
	}
	return text
}

// setText takes the question from HTML, with its first picture if that is among the files, in base64 by name.
func (q *question) setText(html string, files map[string]string) {
	var images []image
	q.text, images = q.readHTML(html)
	for _, shown := range images {
		src := ""
		if q.picture == nil {
			src = shown.dataURL(files)
		}
		if src == "" || len(src) > core.MaxPictureLength {
			q.note("a picture is missing, since it is not in the file, is too large or is not the first: add it or reword the question")
			continue
		}
		if shown.alt == "" {
			q.note("its picture has no description for those who cannot see it: write one")
		}
		q.picture = &core.Picture{Src: src, Alt: cmp.Or(shown.alt, "The question's picture")}
	}
}

var pictureTypes = map[string]string{".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp", ".svg": "svg+xml"}

// IsPicture reports whether a file of a zip belongs in File.Pictures.
func IsPicture(name string) bool { return pictureTypes[strings.ToLower(path.Ext(name))] != "" }

func (i image) dataURL(files map[string]string) string {
	for _, kind := range pictureTypes {
		if strings.HasPrefix(i.src, "data:image/"+kind+";base64,") {
			return i.src
		}
	}
	// The first folder stands for the place of the bank's own files: "@@PLUGINFILE@@" or "$IMS-CC-FILEBASE$".
	address, _, _ := strings.Cut(i.src, "?")
	_, name, _ := strings.Cut(percentDecoded(address), "/")
	content := cmp.Or(files[name], files["web_resources/"+name], files[percentDecoded(address)])
	if content == "" || len(content) > core.MaxPictureLength || !IsPicture(address) {
		return ""
	}
	return "data:image/" + pictureTypes[strings.ToLower(path.Ext(address))] + ";base64," + content
}

func percentDecoded(address string) string {
	var decoded []byte
	for i := 0; i < len(address); i++ {
		letter := address[i]
		if letter == '%' && i+2 < len(address) {
			if code, err := strconv.ParseUint(address[i+1:i+3], 16, 8); err == nil {
				letter, i = byte(code), i+2
			}
		}
		decoded = append(decoded, letter)
	}
	return string(decoded)
}

func (q *question) readHTML(html string) (text string, images []image) {
	var out strings.Builder
	hasBlocks, isPreformatted := strings.Contains(html, "</p>") || strings.Contains(html, "<br"), false
	for html != "" {
		words, rest, found := strings.Cut(html, "<")
		if isPreformatted {
			words = strings.ReplaceAll(words, " ", keptSpace)
		} else if hasBlocks {
			words = strings.ReplaceAll(words, "\n", " ")
		}
		if out.WriteString(strings.ReplaceAll(token.DecodeEntities(words), "\u00a0", " ")); !found {
			break
		}
		name, attributes, after := cutTag(rest)
		switch html = after; name {
		case "":
			out.WriteString("<")
		case "!--":
			_, html, _ = strings.Cut(rest, "-->")
		case "script", "style":
			_, html, _ = strings.Cut(after, "</"+name+">")
		case "sup", "sub":
			html = writeScript(&out, name, after)
		case "audio", "video", "iframe", "object":
			q.note("a recording or an embedded page was dropped")
		case "img":
			// Canvas draws an equation as a picture.
			if latex := attribute(attributes, "data-equation-content"); latex != "" {
				out.WriteString(`\(` + latex + `\)`)
			} else {
				images = append(images, image{attribute(attributes, "src"), strings.TrimSpace(attribute(attributes, "alt"))})
			}
		default:
			isPreformatted = name == "pre" || isPreformatted && name != "/pre"
			out.WriteString(tagTexts[name])
		}
	}
	var lines []string
	for line := range strings.Lines(out.String()) {
		if line = strings.Join(strings.Fields(line), " "); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.TrimSpace(strings.ReplaceAll(strings.Join(lines, "\n"), keptSpace, " ")), images
}

// keptSpace stands for a space of a program's layout.
const keptSpace = "\x00"

// cutTag reads what follows a "<". The name is empty, and the rest whole, if it is no known tag.
func cutTag(text string) (name, attributes, rest string) {
	if strings.HasPrefix(text, "!--") {
		return "!--", "", text
	}
	end := strings.IndexAny(text, "<>")
	if end < 0 || text[end] == '<' {
		return "", "", text
	}
	name, attributes, _ = strings.Cut(strings.ReplaceAll(strings.TrimRight(text[:end], "/ "), "\n", " "), " ")
	name = strings.ToLower(name)
	if _, known := tagTexts[name]; !known || attributes != "" && !strings.Contains(attributes, "=") {
		return "", "", text
	}
	return name, " " + attributes, text[end+1:]
}

// writeScript keeps 10<sup>3</sup> from becoming 103, and returns what is left to read.
func writeScript(out *strings.Builder, name, html string) string {
	content, _, _ := strings.Cut(html, "<")
	switch plain := strings.TrimSpace(token.DecodeEntities(content)); {
	case name == "sub", plain == "st", plain == "nd", plain == "rd", plain == "th", plain == "" && content != "":
		out.WriteString(plain)
	case strings.ContainsAny(strings.TrimLeft(plain, "-−"), " +-/"):
		out.WriteString("^(" + plain + ")")
	default:
		out.WriteString("^" + plain)
	}
	return html[len(content):]
}

func attribute(attributes, name string) string {
	_, rest, _ := strings.Cut(attributes, " "+name+"=")
	end := " "
	if strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, "'") {
		end, rest = rest[:1], rest[1:]
	}
	value, _, _ := strings.Cut(rest, end)
	return token.DecodeEntities(value)
}
