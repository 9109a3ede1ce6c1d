package api

import (
	"net/http"
	"strings"

	"github.com/gistmark/gistmark/core"
	"github.com/gistmark/gistmark/wasm/internal/bridge"
)

// problem is an RFC 9457 problem document, with gistmark's error code added.
type problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail"`
	Code   string `json:"code"`
}

var statuses = map[string]int{
	"token_required":     http.StatusUnauthorized,
	"token_not_set":      http.StatusForbidden,
	"test_lesson":        http.StatusForbidden,
	"own_items_off":      http.StatusForbidden,
	"origin_not_allowed": http.StatusForbidden,
	"not_found":          http.StatusNotFound,
	"unknown_lesson":     http.StatusNotFound,
	"unknown_item":       http.StatusNotFound,
	"method_not_allowed": http.StatusMethodNotAllowed,
	"body_too_large":     http.StatusRequestEntityTooLarge,
	"too_much_work":      http.StatusRequestEntityTooLarge,
	"unpaid":             http.StatusPaymentRequired,
	"rate_limited":       http.StatusTooManyRequests,
	"internal_error":     http.StatusInternalServerError,
}

func statusOf(code string) int {
	if status, listed := statuses[code]; listed {
		return status
	}
	if strings.HasSuffix(code, "_too_long") || strings.HasPrefix(code, "too_many_") {
		return http.StatusRequestEntityTooLarge
	}
	return http.StatusBadRequest
}

func refuse(code, message string) error { return &core.Error{Code: code, Message: message} }

func writeProblem(w http.ResponseWriter, err error) {
	coded := bridge.Coded(err)
	status, detail := statusOf(coded.Code), coded.Message
	switch status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "60")
	case http.StatusInternalServerError:
		detail = "gistmark failed on this request: please report it" // the cause might quote a key
	}
	writeJSON(w, status, "application/problem+json", problem{"about:blank", http.StatusText(status), status, detail, coded.Code})
}
