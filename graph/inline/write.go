package inline

import (
	"bytes"
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/graph/limits"
)

// Write writes an operation's data. Past [limits.MaxAnswerBytes] it stops, and leaves null and an error instead.
func Write(ctx context.Context, to *bytes.Buffer, data graphql.Marshaler) {
	out := &answer{text: to}
	if data.MarshalGQL(out); out.isFull() {
		*to = bytes.Buffer{}
		graphql.Null.MarshalGQL(to)
		graphql.AddError(ctx, limits.ErrTooManyBytes)
	}
}

// answer is a buffer that ignores what comes after the limit, as a marshaler has no way to be told of it.
type answer struct {
	text *bytes.Buffer
	// longest is the longest value, which is not counted, so that an answer can carry one file.
	longest int
}

func (a *answer) isFull() bool { return a.text.Len()-a.longest > limits.MaxAnswerBytes }

func (a *answer) Write(value []byte) (int, error) {
	if a.admits(len(value)) {
		a.text.Write(value)
	}
	return len(value), nil
}

func (a *answer) WriteString(value string) (int, error) {
	if a.admits(len(value)) {
		a.text.WriteString(value)
	}
	return len(value), nil
}

func (a *answer) admits(size int) bool {
	if a.isFull() {
		return false
	}
	a.longest = max(a.longest, size)
	return true
}
