package webhook_test

import (
	"context"
	"crypto/x509"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/dns/dnsmessage"

	"github.com/gias-register/gias/internal/app"
)

// loopbackResolver asks a name server on loopback, which says that every name is 127.0.0.1.
func loopbackResolver(t *testing.T) *net.Resolver {
	t.Helper()
	server, err := net.ListenPacket("udp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { server.Close() })
	go func() {
		for packet := make([]byte, 1500); ; {
			size, client, err := server.ReadFrom(packet)
			var m dnsmessage.Message
			if err != nil || m.Unpack(packet[:size]) != nil {
				return
			}
			m.Response, m.Authoritative, m.Additionals = true, true, nil
			if asked := m.Questions[0]; asked.Type == dnsmessage.TypeA {
				m.Answers = []dnsmessage.Resource{{
					Header: dnsmessage.ResourceHeader{Name: asked.Name, Class: asked.Class}, Body: &dnsmessage.AResource{A: [4]byte{127, 0, 0, 1}},
				}}
			}
			reply, _ := m.Pack()
			_, _ = server.WriteTo(reply, client)
		}
	}()
	return &net.Resolver{PreferGo: true, Dial: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "udp", server.LocalAddr().String())
	}}
}

// named returns a server's address, by a name that its certificate has.
func named(server *httptest.Server) string {
	return strings.Replace(server.URL, "127.0.0.1", "example.com", 1)
}

func TestANameForAPrivateAddressIsNeverConnectedTo(t *testing.T) {
	var connections atomic.Int64
	e := newEndpoint(t, func(server *httptest.Server) {
		server.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
		server.StartTLS()
	})
	w := newWorld(t, func(config *app.Config) { config.Webhooks.Ranges, config.Webhooks.Resolver = nil, loopbackResolver(t) })
	h := w.renames(named(e.Server))
	w.rename(larkfield, "Unheard")
	w.work()
	h.call("testWebhook", "")
	require.JSONEq(t, `["The address is not on the public internet.", "The address is not on the public internet."]`,
		h.read("deliveries { nodes { failure } }").Get("deliveries.nodes.#.failure").Raw)
	require.Zero(t, connections.Load())
}

func TestAnAllowedRangeIsCalledOnlyWithATrustedCertificate(t *testing.T) {
	e, trusted := newEndpoint(t, (*httptest.Server).StartTLS), x509.NewCertPool()
	w := newWorld(t, func(config *app.Config) {
		config.Webhooks.Resolver, config.Webhooks.Authorities = loopbackResolver(t), trusted
	})
	h := w.renames(named(e.Server))
	require.Contains(t, h.call("testWebhook", "").Get("delivery.failure").String(), "certificate is not trusted")
	trusted.AddCert(e.Certificate())
	require.JSONEq(t, `{"status": 204, "failure": ""}`, h.call("testWebhook", "").Get("delivery").Raw)
}

func TestARedirectIsAFailure(t *testing.T) {
	w, e, elsewhere := newWorld(t), newEndpoint(t), newEndpoint(t)
	e.handle(http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect).ServeHTTP)
	require.Equal(t, "The endpoint answered 307, and redirects are not followed.", w.renames(e.URL).call("testWebhook", "").Get("delivery.failure").String())
	require.Empty(t, elsewhere.messages())
}

// Nothing here is called: there are no workers, and no test message is sent.
func TestAnAddressThatCouldNeverBeCalledIsRefusedAtOnce(t *testing.T) {
	w := newWorld(t, func(config *app.Config) { config.Webhooks.Ranges = nil })
	for url, want := range map[string]string{
		"":                               "whole address",
		"example.org/hook":               "whole address",
		"ftp://example.org":              "whole address",
		"https://example.org/a\tb":       "whole address",
		"http://example.org":             "must begin with https",
		"https://pat:secret@example.org": "name and password",
		"https://127.0.0.1":              "not on the public internet",
		"https://[::1]:8443":             "not on the public internet",
		"https://[::ffff:127.0.0.1]":     "not on the public internet",
		"https://192.0.2.1":              "not on the public internet",

		"https://example.org/" + strings.Repeat("x", 2000): "at most 2000",
	} {
		refusal := create(w.partner, vars{"input": vars{"url": url}}).Get("userErrors.0")
		require.Equal(t, "url", refusal.Get("field").String(), url)
		require.Contains(t, refusal.Get("message").String(), want, url)
	}
}
