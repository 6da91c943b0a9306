package frontend_test

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"regexp"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
)

func TestAPartnerLooksAfterAWebhook(t *testing.T) {
	node := start(t, func(config *app.Config) {
		config.Webhooks.Ranges = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	})
	var status atomic.Int64
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(int(status.Load())) }))
	t.Cleanup(endpoint.Close)
	partner := node.WithToken(authtest.Member(t, node.Pool, auth.Partner).Token)
	require.Contains(t, get(partner, "/workspace").Body, "Add one for public changes")

	typed := url.Values{"url": {"example.org"}, "description": {"Our copy"}, "trustUids": {"2001"}, "kinds": {"UPDATED"}}
	refused := post(partner, "/workspace/new-webhook", typed)
	require.Contains(t, refused.Body, `href="#url"`)
	require.Equal(t, "2001", formIn(refused).Get("trustUids"))
	typed.Set("url", endpoint.URL)
	made := post(partner, "/workspace/new-webhook", typed).Body
	require.Contains(t, made, "whsec_")
	path := regexp.MustCompile(`/workspace/webhooks/[^"]+`).FindString(made)
	require.Regexp(t, `(?s)Only these trusts.*Oak Trust.*Only these kinds of change.*Updated`, get(partner, path).Body)
	act := func(action string, more ...string) string {
		form := url.Values{"action": {action}}
		if len(more) > 0 {
			form.Set(more[0], more[1])
		}
		return post(partner, path, form).Body
	}

	status.Store(http.StatusBadGateway)
	require.Contains(t, act("test"), "The test was not delivered. The endpoint answered 502")
	status.Store(http.StatusOK)
	require.Regexp(t, `(?s)Delivered<.*answered 502`, act("test"))
	require.Contains(t, act("pause"), "It was paused by partner@example.org.")
	require.NotContains(t, act("resume"), "It was paused")
	require.Contains(t, act("replay", "sinceRevision", ""), "Enter the revision")
	require.Contains(t, act("replay", "sinceRevision", "0"), "Up to revision 0 of 1")
	require.Contains(t, act("rotate", "overlapHours", "0"), "whsec_")

	edit := url.Values{"url": {endpoint.URL}, "description": {"Renamed"}, "shown-version": {"1"}}
	conflict := post(partner, path+"/edit", edit)
	require.Contains(t, conflict.Body, "has been changed since")
	edit.Set("shown-version", formIn(conflict).Get("shown-version"))
	require.Contains(t, post(partner, path+"/edit", edit).Body, "Renamed</h1>")

	other := node.WithToken(authtest.Member(t, node.Pool, auth.DfEAcademies).Token)
	require.Equal(t, http.StatusNotFound, post(other, path+"/delete", nil).Status)
	require.NotContains(t, post(partner, path+"/delete", nil).Body, "Renamed")
}
