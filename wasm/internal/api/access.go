package api

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"strings"
)

// Settings say who may ask for what. The zero value allows only practice lessons.
type Settings struct {
	token    *[sha256.Size]byte // hashed, so that comparing does not betray the length either
	ownItems audience
}

type audience int

const (
	tokenHolders audience = iota
	anyone
	nobody
)

// NewSettings reads the Worker's variables OWN_ITEMS and API_TOKEN, each empty if unset.
// A value of OWN_ITEMS that it does not know turns own items off.
func NewSettings(ownItems, token string) Settings {
	var settings Settings
	switch strings.ToLower(strings.TrimSpace(ownItems)) {
	case "", "token":
		settings.ownItems = tokenHolders
	case "true", "on", "yes", "1":
		settings.ownItems = anyone
	default:
		settings.ownItems = nobody
	}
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

// checkToken refuses a caller without the token. The message ends with any other remedy.
func (r *request) checkToken(subject, otherwise string) error {
	switch {
	case r.hasToken:
		return nil
	case r.Settings.token == nil:
		return refuse("token_not_set", subject+" is marked only with a token, and this endpoint has none: set the secret API_TOKEN"+otherwise)
	}
	return refuse("token_required", subject+" is marked only with the token: send the header Authorization: Bearer TOKEN"+otherwise)
}

// checkOwnItems refuses a caller's own item or lesson where the settings say so.
func (r *request) checkOwnItems() error {
	switch r.Settings.ownItems {
	case anyone:
		return nil
	case tokenHolders:
		return r.checkToken("a caller's own item or lesson", `, or set OWN_ITEMS to "true", or send a lessonId`)
	}
	return refuse("own_items_off", "this endpoint marks only its own lessons: send a lessonId")
}
