package edge_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/serve/edge"
)

func clientOf(t *testing.T, peer string, forwarded ...string) string {
	t.Helper()
	var proxies edge.Proxies
	require.NoError(t, proxies.UnmarshalText([]byte("192.0.2.0/24, 2001:db8::1")))
	return proxies.Client(&http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": forwarded}}).String()
}

func TestForwardedAddressesAreBelievedOnlyFromProxies(t *testing.T) {
	require.Equal(t, "198.51.100.7", clientOf(t, "198.51.100.7:80", "203.0.113.1"))
	require.Equal(t, "203.0.113.1", clientOf(t, "192.0.2.5:80", "203.0.113.1"))
	require.Equal(t, "203.0.113.1", clientOf(t, "[::ffff:192.0.2.5]:80", "203.0.113.1:5123"))
	require.Equal(t, "203.0.113.1", clientOf(t, "[2001:db8::1]:80", "198.51.100.7, 203.0.113.1", "192.0.2.6"))
	require.Equal(t, "192.0.2.5", clientOf(t, "192.0.2.5:80", "203.0.113.1, unknown"))
	require.Equal(t, "192.0.2.5", clientOf(t, "192.0.2.5:80"))
}

func TestBadSettingsAreNamed(t *testing.T) {
	require.ErrorContains(t, new(edge.Proxies).UnmarshalText([]byte("proxy.example")), "proxy.example")
	require.ErrorContains(t, new(edge.Rate).UnmarshalText([]byte("-5")), `nor "off"`)
}

func FuzzAClientCannotChooseItsAddress(f *testing.F) {
	f.Add("192.0.2.9, [::1]:80,,")
	f.Fuzz(func(t *testing.T, invented string) {
		require.Equal(t, "203.0.113.1", clientOf(t, "192.0.2.5:80", invented+", 203.0.113.1"))
	})
}
