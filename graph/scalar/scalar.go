// Package scalar converts GraphQL's scalars. It refuses at the edge what PostgreSQL could not hold.
package scalar

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/internal/register"
)

// MarshalDate writes a date in ISO 8601 form.
func MarshalDate(date register.Date) graphql.Marshaler { return graphql.MarshalString(string(date)) }

// UnmarshalDate reads a date in ISO 8601 form.
func UnmarshalDate(value any) (register.Date, error) {
	text, _ := value.(string)
	if day, err := time.Parse(time.DateOnly, text); err != nil || day.Year() == 0 {
		return "", fmt.Errorf("%v is not a date in the form 2024-09-01", value)
	}
	return register.Date(text), nil
}

// MarshalTime writes an instant in RFC 3339 form, in UTC.
func MarshalTime(t time.Time) graphql.Marshaler { return graphql.MarshalTime(t.UTC()) }

// UnmarshalTime reads an instant in RFC 3339 form.
func UnmarshalTime(value any) (time.Time, error) {
	text, _ := value.(string)
	t, err := time.Parse(time.RFC3339Nano, text)
	if err != nil {
		return t, fmt.Errorf("%v is not a time in the form 2024-09-01T08:30:00Z", value)
	}
	return t, nil
}

// MarshalInt writes an integer.
func MarshalInt(n int) graphql.Marshaler { return graphql.MarshalInt(n) }

// UnmarshalInt reads an integer of 32 bits, as the GraphQL specification defines Int.
func UnmarshalInt(value any) (int, error) {
	n, err := graphql.UnmarshalInt(value)
	if err != nil || n < math.MinInt32 || n > math.MaxInt32 {
		return 0, fmt.Errorf("%v is not a 32-bit integer", value)
	}
	return n, nil
}

// MarshalString writes text.
func MarshalString(text string) graphql.Marshaler { return graphql.MarshalString(text) }

// UnmarshalString reads text.
func UnmarshalString(value any) (string, error) {
	text, err := graphql.UnmarshalString(value)
	if strings.IndexByte(text, 0) >= 0 {
		return "", fmt.Errorf("%q holds a NUL character", text)
	}
	return text, err
}
