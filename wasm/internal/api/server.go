// Package api serves gistmark's HTTP routes, which wasm/edge/openapi.json describes. It keeps no state between
// requests and logs nothing.
package api

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/core/strictjson"
	"github.com/gistmark/gistmark/wasm/internal/bridge"
)

// MaxBody bounds a request's body, in bytes.
const MaxBody = 1 << 20

// maxValues bounds a body's JSON values, since "{}," takes 500 bytes once it is decoded.
const maxValues = 50_000

// routes lists every route by its path.
var routes = map[string]route{
	"/v1/grade":      {http.MethodPost, grade},
	"/v1/health":     {http.MethodGet, health},
	"/v1/similarity": {http.MethodPost, similarity},
	"/v1/tutor":      {http.MethodPost, tutorTurn},
}

// A route's answer becomes the reply in JSON, with every span in it already converted to UTF-16.
type route struct {
	method string
	answer func(*request) (any, error)
}

// Server is an http.Handler.
type Server struct {
	Grader   *core.Grader
	Lessons  map[string]*core.Lesson
	Settings Settings
	// OverRate, if set, reports whether a request's sender has used up its share.
	OverRate func(*http.Request) bool
}

// request is what a route is given.
type request struct {
	*Server
	body     []byte
	hasToken bool
}

// decode reads the body as JSON, refusing unknown fields.
func (r *request) decode(arguments any) error {
	if err := strictjson.Decode(r.body, arguments, "the request", "invalid_argument"); err != nil {
		return err
	}
	return nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	defer func() {
		if cause := recover(); cause != nil {
			writeProblem(w, bridge.Recovered(cause))
		}
	}()
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	originAllowed := s.Settings.shareWithOrigin(w.Header(), r)
	route, known := routes[r.URL.Path]
	switch {
	case !known:
		writeProblem(w, refuse("not_found", "there is no such route: use one of "+strings.Join(slices.Sorted(maps.Keys(routes)), ", ")))
	case r.Method == http.MethodOptions:
		preflight(w, route, originAllowed)
	case r.Method != route.method && !(r.Method == http.MethodHead && route.method == http.MethodGet):
		w.Header().Set("Allow", route.method+", OPTIONS")
		writeProblem(w, refuse("method_not_allowed", "this route takes "+route.method+" requests"))
	default:
		if reply, err := s.answer(route, r); err != nil {
			writeProblem(w, err)
		} else {
			writeJSON(w, http.StatusOK, "application/json", reply)
		}
	}
}

func (s *Server) answer(route route, r *http.Request) (any, error) {
	hasToken := s.Settings.acceptsToken(r)
	// A school's server sends a whole class's answers from one address.
	if !hasToken && s.OverRate != nil && s.OverRate(r) {
		return nil, refuse("rate_limited", "this address has sent too many requests: wait a minute")
	}
	if r.ContentLength > MaxBody {
		return nil, errBodyTooLarge
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, MaxBody+1))
	if err != nil {
		return nil, refuse("invalid_json", "the request's body broke off: send it again")
	}
	if len(body) > MaxBody {
		return nil, errBodyTooLarge
	}
	if countValues(body) > maxValues {
		return nil, refuse("too_many_values", "the request's body is over the limit of 50000 JSON values: send less at once")
	}
	return route.answer(&request{Server: s, body: body, hasToken: hasToken})
}

// countValues counts the values of a JSON text without decoding it. An empty list or object counts twice.
func countValues(text []byte) int {
	count, inString := 1, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case !inString && (c == ',' || c == '[' || c == '{'):
			count++
		}
	}
	return count
}

var errBodyTooLarge = refuse("body_too_large", "the request's body is over the limit of 1 MB: send less at once")

func health(*request) (any, error) {
	return map[string]string{"status": "ok", "version": core.Version}, nil
}

// encodedJSON is written as it is. A json.RawMessage would be scanned again.
type encodedJSON []byte

func writeJSON(w http.ResponseWriter, status int, contentType string, value any) {
	body, encoded := value.(encodedJSON)
	if !encoded {
		var err error
		if body, err = json.Marshal(value); err != nil {
			writeProblem(w, err)
			return
		}
	}
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // a caller that has left needs no reply
}
