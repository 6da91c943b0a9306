package typed_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/typed"
)

func TestPostcode(t *testing.T) {
	for text, want := range map[string]string{
		"ls62ab": "LS6 2AB", " SW1A\u00a0 1aa ": "SW1A 1AA", "M 1 1AE": "M1 1AE", "gir0aa": "GIR 0AA", "NPT 0AD": "NPT 0AD",
		"": "", "LS6": "", "LS6 2A": "", "LS6 2ABC": "", "OAK 1ST": "", "75008": "",
	} {
		postcode, ok := typed.Postcode(text)
		require.Equal(t, want, postcode, text)
		require.Equal(t, want != "", ok, text)
	}
}
