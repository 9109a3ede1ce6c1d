package token

import (
	"strings"
	"testing"
)

func TestLaTeXAndEntitiesAreReadAsTyped(t *testing.T) {
	for source, want := range map[string]string{
		`\(\frac{x+1}{2}\)`:             "( x + 1 ) / 2",
		`$H_2O$`:                        "H2O",
		`\[3 \times 10^{8}\,\text{m}\]`: "3 * 10 ^ 8 m",
		`90^\circ`:                      "90 °",
		`\sqrt[3]{27}`:                  "∛ 27",
		`$5 and $6`:                     "$ 5 and $ 6",
		`if (a_b) { print("\n") }`:      `if ( a _ b ) { print ( " \ n " ) }`,
		`x &le; 3 &#x3C0; &#60; &odd;`:  "x <= 3 π < & odd ;",
	} {
		var got []string
		for _, token := range Split(source) {
			got = append(got, token.Cased)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s is read as %q, want %q", source, got, want)
		}
	}
}
