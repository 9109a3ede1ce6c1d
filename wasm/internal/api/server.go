// Package api serves gistmark's HTTP routes, which wasm/edge/openapi.json describes. It keeps no state between
// requests and logs nothing.
package api

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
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

// Server is an http.Handler, for one request at a time. It serves wasm/edge/serve.ts, and trusts the headers that only
// that can set: Origin-Refused, and Work-Paid.
type Server struct {
	Grader   *core.Grader
	Lessons  *Bundle
	Settings Settings
	// Meter is the Grader's machine, or nil if it has no model.
	Meter *Meter
}

// request is what a route is given.
type request struct {
	*Server
	body     []byte
	hasToken bool
	bill     bill
	// parsed counts the bytes of a bundled lesson that was parsed for it.
	parsed int
}

// decode reads the body as JSON, refusing unknown fields.
func (r *request) decode(arguments any) error {
	if err := strictjson.Decode(r.body, arguments, "the request", "invalid_argument"); err != nil {
		return err
	}
	return nil
}

// lesson returns a bundled lesson.
func (r *request) lesson(id string) (lesson *core.Lesson, err error) {
	if lesson, r.parsed, err = r.Lessons.lesson(id); lesson == nil && err == nil {
		err = refuse("unknown_lesson", "there is no lesson "+strconv.Quote(id)+": check the lessonId, and that the lesson was deployed")
	}
	return lesson, err
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	route, known := routes[r.URL.Path]
	switch {
	case !known:
		writeProblem(w, refuse("not_found", "there is no such route: use one of "+strings.Join(slices.Sorted(maps.Keys(routes)), ", ")))
	case r.Method == http.MethodOptions:
		preflight(w, route, r.Header.Get("Origin-Refused") == "")
	case r.Method != route.method && !(r.Method == http.MethodHead && route.method == http.MethodGet):
		w.Header().Set("Allow", route.method+", OPTIONS")
		writeProblem(w, refuse("method_not_allowed", "this route takes "+route.method+" requests"))
	default:
		if reply, err := s.answer(route, r, w.Header()); err != nil {
			writeProblem(w, err)
		} else {
			writeJSON(w, http.StatusOK, "application/json", reply)
		}
	}
}

func (s *Server) answer(route route, r *http.Request, replyHeader http.Header) (any, error) {
	asked := &request{Server: s, hasToken: s.Settings.acceptsToken(r)}
	// A school's server sends a whole class's answers from one address, so the token is not limited.
	if route.method == http.MethodPost && !asked.hasToken {
		if asked.bill = openBill(r.Header); asked.bill.paid == 0 {
			return nil, errRateLimited
		}
	}
	s.Meter.start()
	defer func() {
		asked.bill.present(replyHeader, cost{matcher: asked.decoding(), model: s.Meter.milliseconds()})
	}()
	var err error
	if asked.body, err = readBody(r); err != nil {
		return nil, err
	}
	return recovering(func() (any, error) { return route.answer(asked) })
}

// recovering turns a panic into an error, the Meter's included.
func recovering[T any](work func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = bridge.Recovered(cause)
		}
	}()
	return work()
}

func readBody(r *http.Request) ([]byte, error) {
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
	values, objects := countValues(body)
	if values > maxValues {
		return nil, refuse("too_many_values", "the request's body is over the limit of 50000 JSON values: send less at once")
	}
	if excess := decodingWork(len(body), objects).excess(); excess != "" {
		return nil, refuse("too_much_work", "the request may take "+excess+": send fewer items or marks at once")
	}
	return body, nil
}

// countValues counts the values of a JSON text, and the objects among them, without decoding it. An empty list or object counts twice.
func countValues(text []byte) (values, objects int) {
	values, inString := 1, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '{':
			values, objects = values+1, objects+1
		case c == ',' || c == '[':
			values++
		}
	}
	return values, objects
}

var errBodyTooLarge = refuse("body_too_large", "the request's body is over the limit of 1 MB: send less at once")

func health(*request) (any, error) {
	return map[string]string{"status": "ok", "version": core.Version}, nil
}

// encodedJSON is a text in pieces, which are written as they are. A json.RawMessage would be scanned again, and would
// need one unbroken stretch of a memory whose size is fixed.
type encodedJSON [][]byte

// writeJSON always states the length, so that the body can go straight to its place outside Go's memory.
func writeJSON(w http.ResponseWriter, status int, contentType string, value any) {
	pieces, encoded := value.(encodedJSON)
	if !encoded {
		body, err := json.Marshal(value)
		if err != nil {
			writeProblem(w, err)
			return
		}
		pieces = encodedJSON{body}
	}
	pieces, length := append(pieces, []byte("\n")), 0
	for _, piece := range pieces {
		length += len(piece)
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(length))
	w.WriteHeader(status)
	for _, piece := range pieces {
		_, _ = w.Write(piece) // a caller that has left needs no reply
	}
}
