package inline_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

// A new gqlgen might write code that the rules no longer match, which would be correct but slow.
func TestTheRecordsCodeHasBeenRewritten(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("../generated/catalogue.generated.go")
	require.NoError(t, err)
	require.NotRegexp(t, `ResolveConcurrently|MarshalSliceConcurrently|NewFieldSet|return obj\.Surname, nil`, string(source))
}

func TestEveryAnswerIsWrittenWithinTheLimit(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("../generated/root_.generated.go")
	require.NoError(t, err)
	require.Contains(t, string(source), "inline.Write(")
	require.NotContains(t, string(source), "MarshalGQL(")
}
