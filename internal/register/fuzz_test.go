package register_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
)

// If cleaning changed canonical text, importing our own extracts would change the register.
func FuzzCleanTextStaysAsItIs(f *testing.F) {
	for _, seed := range []string{"1/2/2003", "3 Sept 21", "1,200", "12.50%", "1.00E+11", "http:www.example.org", "+44 (0)1632 960001", "cb74dl", "7654321"} {
		f.Add(seed)
	}
	byType := map[register.Type]*register.Field{}
	for _, table := range register.Tables {
		for _, field := range table.Fields {
			byType[field.Type] = field
		}
	}

	f.Fuzz(func(t *testing.T, text string) {
		for _, field := range byType {
			if clean, err := field.Clean(text); err == nil {
				again, err := field.Clean(clean)
				require.NoError(t, err, field.Name)
				require.Equal(t, clean, again, field.Name)
			}
		}
	})
}
