// Package fault defines the error that every part of gistmark reports to its caller.
package fault

// Error is a refusal with a stable code, for programs, and a message that says what to do.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// New returns an Error.
func New(code, message string) *Error {
	return &Error{Code: code, Message: message}
}

func (e *Error) Error() string { return e.Message }
