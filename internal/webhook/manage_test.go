package webhook_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/webhook"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow/seal"
)

func isSignedBy(t *testing.T, m message, secret string) bool {
	t.Helper()
	verifier, err := standardwebhooks.NewWebhook(secret)
	require.NoError(t, err)
	return verifier.Verify([]byte(m.Raw), m.header) == nil
}

func TestBothSecretsSignUntilTheOverlapEnds(t *testing.T) {
	w, e := newWorld(t), newEndpoint(t)
	h := w.renames(e.URL)
	signers := func(secrets ...string) (valid []bool) {
		h.call("testWebhook", "")
		m := <-e.arrived
		for _, secret := range secrets {
			valid = append(valid, isSignedBy(t, m, secret))
		}
		return valid
	}
	second := h.call("rotateWebhookSecret", "").Get("secret").String()
	require.Equal(t, []bool{true, true}, signers(h.secret, second))
	w.wait(25 * time.Hour)
	require.Equal(t, []bool{false, true}, signers(h.secret, second))
	third := h.call("rotateWebhookSecret", "overlapHours: 0").Get("secret").String()
	require.Equal(t, []bool{false, true}, signers(second, third))
	require.JSONEq(t, `[null, "overlapHours"]`, h.call("rotateWebhookSecret", "overlapHours: 9999").Get("[secret,userErrors.0.field]").Raw)
}

func TestSecretsAreSealedAndFollowTheKey(t *testing.T) {
	keys := func(keys ...string) apptest.Option {
		return func(config *app.Config) { config.EncryptionKeys = keys }
	}
	older, newer := seal.NewKey(), seal.NewKey()
	w, e := newWorld(t, keys(older)), newEndpoint(t)
	h := w.renames(e.URL)
	var stored string
	require.NoError(t, w.Pool.QueryRow(t.Context(), `select (select string_agg(w::text, '') from webhook w) || (select string_agg(a::text, '') from user_activity a)`).Scan(&stored))
	require.NotContains(t, stored, strings.TrimPrefix(h.secret, "whsec_"))

	on := func(option apptest.Option) (*apptest.Node, hook) {
		node := apptest.Start(t, apptest.Beside(w.Node), option, func(config *app.Config) { config.Webhooks = w.Config.Webhooks })
		return node, hook{node.WithToken(w.owner.Token), h.id, h.secret}
	}
	_, later := on(keys(newer))
	require.Contains(t, later.call("testWebhook", "").Get("delivery.failure").String(), "Rotate the secret")

	both, _ := on(keys(newer, older))
	require.Zero(t, both.Command("job", "run", "reseal", "--wait").Status)
	later.call("testWebhook", "")
	require.True(t, isSignedBy(t, <-e.arrived, h.secret))
}

func TestATestMovesNothingAndIsRationed(t *testing.T) {
	w, e := newWorld(t, func(config *app.Config) {
		config.Now = func() time.Time { return time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC) }
	}), newEndpoint(t)
	h := w.renames(e.URL)
	e.answer(http.StatusNotFound)
	for range webhook.MaxTestsAMinute {
		require.JSONEq(t, `["ACTIVE", {"status": 404, "failure": "The endpoint answered 404 Not Found."}]`, h.call("testWebhook", "").Get("[webhook.state,delivery]").Raw)
	}
	require.Equal(t, "RATE_LIMITED", h.call("testWebhook", "").Get("userErrors.0.code").String())
	messages := e.messages()
	require.Len(t, messages, webhook.MaxTestsAMinute)
	require.JSONEq(t, `{"type": "webhook.test", "timestamp": "2030-01-01T00:00:00Z", "data": {}}`, messages[0].Raw)

	page := h.read("deliveries(first: 7) { pageInfo { endCursor } }")
	rest := h.read("deliveries(after: " + page.Get("deliveries.pageInfo.endCursor").Raw + ") { nodes { messageId } }").Get("deliveries.nodes.#.messageId")
	require.JSONEq(t, fmt.Sprintf("[%q, %q, %q]", messages[2].id(), messages[1].id(), messages[0].id()), rest.Raw)
}

func TestOnlyTheLatestDeliveriesAreKept(t *testing.T) {
	w, e := newWorld(t), newEndpoint(t)
	h := w.renames(e.URL)
	_, err := w.Pool.Exec(t.Context(), `insert into webhook_delivery (webhook_id, message_id, type, entries, attempted_at, milliseconds, status, failure)
		select id, '', '', 0, now(), 0, 0, '' from webhook, generate_series(1, $1::int)`, webhook.KeptDeliveries)
	require.NoError(t, err)
	h.call("testWebhook", "")
	var kept int
	require.NoError(t, w.Pool.QueryRow(t.Context(), "select count(*) from webhook_delivery").Scan(&kept))
	require.Equal(t, webhook.KeptDeliveries, kept)
}

func TestAWebhookIsItsOwnersAndTheirManagers(t *testing.T) {
	w, e := newWorld(t), newEndpoint(t)
	h := w.renames(e.URL)
	other := hook{client: w.WithToken(authtest.NewUser(t, w.Pool, "other@example.org", auth.Scope{Group: auth.Partner}).Token), id: h.id}
	require.Equal(t, "null", other.read("url").Raw)
	for mutation, arguments := range map[string]string{
		"updateWebhook": `input: {url: "https://example.org"}`, "testWebhook": "", "pauseWebhook": "", "resumeWebhook": "",
		"replayWebhook": "sinceRevision: 0", "rotateWebhookSecret": "", "deleteWebhook": "",
	} {
		require.JSONEq(t, `[null, null, "NOT_FOUND"]`, other.call(mutation, arguments).Get("[webhook,secret,userErrors.0.code]").Raw, mutation)
	}
	require.Equal(t, "UNAUTHENTICATED", w.Post(`mutation { createWebhook(input: {url: "https://example.org"}) { secret } }`, nil).ErrorCode())

	ops := hook{client: w.WithToken(authtest.Member(t, w.Pool, auth.Ops).Token), id: h.id}
	require.Equal(t, "PAUSED", ops.call("pauseWebhook", "").Get("webhook.state").String())
	require.Equal(t, "CONFLICT", h.call("updateWebhook", `input: {url: "https://example.org"}, version: 1`).Get("userErrors.0.code").String())
	h.call("deleteWebhook", "")
	require.Empty(t, w.partner.Query(`{ viewer { webhooks { id } } }`, nil).Get("viewer.webhooks").Array())
}

func TestDisablingAnAccountStopsItsWebhooksForGood(t *testing.T) {
	w, e := newWorld(t), newEndpoint(t)
	w.renames(e.URL)
	require.Zero(t, w.Command("user", "disable", "--email", w.owner.Email).Status)
	require.Zero(t, w.Command("user", "enable", "--email", w.owner.Email).Status)
	w.rename(larkfield, "Unheard")
	w.work()
	require.Empty(t, e.messages())
}

func TestBadSettingsAreRefusedByField(t *testing.T) {
	w := newWorld(t)
	const url = "https://example.org"
	for field, variables := range map[string]vars{
		"description":         {"input": vars{"url": url, "description": strings.Repeat("x", 201)}},
		"events":              {"input": vars{"url": url, "events": []string{"REJECT"}}},
		"filter":              {"topic": "CHANGE_REQUESTS", "input": vars{"url": url, "filter": vars{"urns": []int{1}}}},
		"fields":              {"input": vars{"url": url, "filter": vars{"fields": []string{"dateOfBirth"}}}},
		"localAuthorityCodes": {"input": vars{"url": url, "filter": vars{"localAuthorityCodes": []string{"nowhere"}}}},
		"sinceRevision":       {"input": vars{"url": url}, "since": -1},
	} {
		require.JSONEq(t, fmt.Sprintf(`[null, [%q]]`, field), create(w.partner, variables).Get("[secret,userErrors.#.field]").Raw)
	}
	require.Contains(t, create(w.partner, vars{"input": vars{"url": url, "filter": vars{"urns": []int{}}}}).Get("userErrors.0.message").String(), "empty list")
	for range webhook.MaxPerAccount {
		w.renames(url)
	}
	require.Equal(t, "LIMIT_EXCEEDED", create(w.partner, vars{"input": vars{"url": url}}).Get("userErrors.0.code").String())
}
