package token

import (
	"strings"
	"testing"
	"unicode/utf8"
)

var examples = []struct{ text, want string }{
	{"It doesn’t change.", "it does n't change ."},
	{`cant, don"t, cannot, does'nt`, "ca n't , do n't , can not , does n't"},
	{"“OHM’S LAW”", `" ohm 's law "`},
	{"Simo\u0301n BOLÍVAR", "simon bolivar"},
	{"CO₂ at 3m/s² or 10⁻¹²", "co2 at 3 m / s ^ 2 or 10 ^ - 12"},
	{"<p>They&nbsp;don&#39;t c<b>arr</b>y H<sub>2</sub>O<br>x<sup>2</sup></p>", "they do n't carry h2o x ^ 2"},
	{"a < b and c > d", "a < b and c > d"},
	{"a<b and b>c", "a < b and b > c"},
	{"the <p> tag", "the < p > tag"},
	{`<span style="a:b">red`, "red"},
	{"&lt;b&gt;x&lt;/b&gt; R&D; more", "< b > x < / b > r & d ; more"},
	{"25,000.5 and 1,2, and .5", "25,000.5 and 1 , 2 , and .5"},
	{"2½ cups", "2 1 / 2 cups"},
	{"the U.S. flag, e.g. red", "the us flag , eg red"},
	{"soft\u00adware\u200b 😊 x>=1", "software x >= 1"},
	{"ｆｕｌｌ\twidth\r\n", "full width"},
}

func TestSplit(t *testing.T) {
	for _, e := range examples {
		var texts []string
		for _, token := range Split(e.text) {
			texts = append(texts, token.Text)
		}
		if got := strings.Join(texts, " "); got != e.want {
			t.Errorf("Split(%q) = %q, want %q", e.text, got, e.want)
		}
	}
}

func TestSpansQuoteTheOriginal(t *testing.T) {
	text := "😊 <b>Café</b>&nbsp;isn’t"
	for i, want := range []string{"Café", "is", "n’t"} {
		if token := Split(text)[i]; text[token.Start:token.End] != want {
			t.Errorf("token %d covers %q, want %q", i, text[token.Start:token.End], want)
		}
	}
}

func FuzzSplit(f *testing.F) {
	for _, e := range examples {
		f.Add(e.text)
	}
	f.Add("İß\xffǅ'nt &#x110000; </b><b>")
	f.Fuzz(func(t *testing.T, text string) {
		last := 0
		for _, token := range Split(text) {
			if token.Text == "" || token.Start < last || token.End <= token.Start || token.End > len(text) {
				t.Fatalf("bad token %+v in %q", token, text)
			}
			if utf8.ValidString(text) && !utf8.ValidString(text[token.Start:token.End]) {
				t.Fatalf("token %+v splits a character of %q", token, text)
			}
			last = token.Start
		}
	})
}
