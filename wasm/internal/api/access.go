package api

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"slices"
	"strings"
	"unicode"
)

// Settings say who may ask for what. The zero value allows only practice lessons, and no other origin's pages.
type Settings struct {
	origins  []string
	token    *[sha256.Size]byte // hashed, so that comparing does not betray the length either
	ownItems bool
}

// NewSettings reads the Worker's variables ALLOWED_ORIGINS, OWN_ITEMS and API_TOKEN, each empty if unset.
// A value of OWN_ITEMS that is not a clear yes turns own items off.
func NewSettings(allowedOrigins, ownItems, token string) Settings {
	var settings Settings
	for origin := range strings.FieldsFuncSeq(strings.ToLower(allowedOrigins), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		settings.origins = append(settings.origins, strings.TrimSuffix(origin, "/"))
	}
	settings.ownItems = slices.Contains([]string{"", "true", "on", "yes", "1"}, strings.ToLower(strings.TrimSpace(ownItems)))
	if token = strings.TrimSpace(token); token != "" {
		settings.token = new(sha256.Sum256([]byte(token)))
	}
	return settings
}

func (s Settings) acceptsToken(r *http.Request) bool {
	// The Workers library splits a header at its commas.
	scheme, token, _ := strings.Cut(strings.Join(r.Header.Values("Authorization"), ","), " ")
	if s.token == nil || !strings.EqualFold(scheme, "Bearer") {
		return false
	}
	sent := sha256.Sum256([]byte(strings.TrimSpace(token)))
	return subtle.ConstantTimeCompare(sent[:], s.token[:]) == 1
}

// shareWithOrigin lets a page of an allowed origin read the reply. It reports false for any other page.
func (s Settings) shareWithOrigin(reply http.Header, r *http.Request) bool {
	reply.Set("Vary", "Origin")
	switch origin := r.Header.Get("Origin"); {
	case origin == "":
		return true
	case slices.Contains(s.origins, "*"):
		reply.Set("Access-Control-Allow-Origin", "*")
	case slices.Contains(s.origins, origin):
		reply.Set("Access-Control-Allow-Origin", origin)
	default:
		return false
	}
	reply.Set("Access-Control-Expose-Headers", "Retry-After")
	return true
}

func preflight(w http.ResponseWriter, route route, originAllowed bool) {
	if !originAllowed {
		writeProblem(w, refuse("origin_not_allowed", "pages of this origin may not call: add it to ALLOWED_ORIGINS"))
		return
	}
	w.Header().Set("Allow", route.method+", OPTIONS")
	w.Header().Set("Access-Control-Allow-Methods", route.method)
	w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
	w.Header().Set("Access-Control-Max-Age", "7200")
	w.WriteHeader(http.StatusNoContent)
}

// checkOwnItems refuses a caller's own item or lesson where the settings say so.
func (r *request) checkOwnItems() error {
	if !r.Settings.ownItems {
		return refuse("own_items_off", "this endpoint marks only its own lessons: send a lessonId")
	}
	return nil
}
