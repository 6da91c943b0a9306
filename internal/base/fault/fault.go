// Package fault holds the errors that are safe to show to whoever caused them.
// Any other error is internal: it is logged, and the caller learns only that it happened.
package fault

import (
	"errors"
	"fmt"
)

// Code tells a program what went wrong. Codes are part of the public contract.
type Code string

// The codes that every transport can translate. A service may declare more of its own.
const (
	BadInput        Code = "BAD_USER_INPUT"
	NotFound        Code = "NOT_FOUND"
	Conflict        Code = "CONFLICT"
	Unauthenticated Code = "UNAUTHENTICATED"
	Forbidden       Code = "FORBIDDEN"
	LimitExceeded   Code = "LIMIT_EXCEEDED"
	RateLimited     Code = "RATE_LIMITED"
	UnknownRevision Code = "UNKNOWN_REVISION"
	UnknownPlace    Code = "UNKNOWN_PLACE"
	Unavailable     Code = "UNAVAILABLE"
	Internal        Code = "INTERNAL"
)

// Error is a fault with a message written for the caller.
type Error struct {
	Code Code
	// Field names the argument, column or catalogue field at fault, if there is one.
	Field   string
	Message string
}

func (e *Error) Error() string { return e.Message }

// New returns a fault that concerns no single field.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Invalid returns a BadInput fault in the named field.
func Invalid(field, format string, args ...any) *Error {
	return &Error{Code: BadInput, Field: field, Message: fmt.Sprintf(format, args...)}
}

// Exceeded returns a LimitExceeded fault in the named field.
func Exceeded(field, format string, args ...any) *Error {
	return &Error{Code: LimitExceeded, Field: field, Message: fmt.Sprintf(format, args...)}
}

// OutOfRange returns a fault for a size that is not allowed: Exceeded if it is too large, and otherwise Invalid.
func OutOfRange(isTooLarge bool, field, format string, args ...any) *Error {
	if isTooLarge {
		return Exceeded(field, format, args...)
	}
	return Invalid(field, format, args...)
}

// CodeOf returns the code of the fault in err's chain, or Internal if there is none.
func CodeOf(err error) Code {
	if fault, ok := errors.AsType[*Error](err); ok {
		return fault.Code
	}
	return Internal
}
