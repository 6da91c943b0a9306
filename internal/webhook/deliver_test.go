package webhook_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/upstream/notify/notifytest"
	"github.com/gias-register/gias/internal/webhook"
	"github.com/gias-register/gias/test/apptest"
)

// withoutNulls is an entry of GraphQL's feed as a message holds it.
func withoutNulls(t *testing.T, entry gjson.Result) string {
	t.Helper()
	fields := map[string]json.RawMessage{}
	require.NoError(t, json.Unmarshal([]byte(entry.Raw), &fields))
	maps.DeleteFunc(fields, func(_ string, value json.RawMessage) bool { return string(value) == "null" || string(value) == "[]" })
	text, err := json.Marshal(fields)
	require.NoError(t, err)
	return string(text)
}

func TestAnImportArrivesInFewMessagesAsTheFeedGivesIt(t *testing.T) {
	w, e := newWorld(t), newEndpoint(t)
	h := add(t, w.partner, vars{"input": vars{"url": e.URL}, "since": 0})
	w.Import(apptest.DemoFiles(t, 0.002), "--force")
	latest := w.rename(larkfield, "Larkfield School")
	w.work()

	var sent []gjson.Result
	messages := e.messages()
	for _, m := range messages {
		require.LessOrEqual(t, len(m.Raw), webhook.MaxMessageBytes)
		require.Equal(t, "register.changed", m.Get("type").String())
		sent = append(sent, m.Get("data.changes").Array()...)
	}
	require.Greater(t, len(messages), 1)
	require.Less(t, len(messages), len(sent)/50)
	require.EqualValues(t, latest, messages[len(messages)-1].Get("data.revision").Int())
	require.EqualValues(t, latest, h.read("revision").Get("revision").Int())

	for after, more := (any)(nil), true; more; {
		page := w.Query(`query($after: String) { changes(after: $after) { pageInfo { hasNextPage endCursor } nodes {
			cursor revision kind source appliedAt record key { field value } urn uid gid linkedUrn linkedUid spell lookup code field oldValue newValue values { field value } } } }`,
			vars{"after": after}).Get("changes")
		for _, entry := range page.Get("nodes").Array() {
			require.JSONEq(t, withoutNulls(t, entry), sent[0].Raw)
			sent = sent[1:]
		}
		after, more = page.Get("pageInfo.endCursor").String(), page.Get("pageInfo.hasNextPage").Bool()
	}
	require.Empty(t, sent)

	due, err := w.Webhooks.ListDue(t.Context())
	require.NoError(t, err)
	require.Empty(t, due)
}

func TestAFilterThatMatchesNothingCallsNobody(t *testing.T) {
	w, e := newWorld(t), newEndpoint(t)
	h := add(t, w.partner, vars{"input": vars{"url": e.URL, "filter": vars{"urns": []int{brook}, "records": []string{"ESTABLISHMENT"}, "fields": []string{"name"}}}})
	latest := w.rename(larkfield, "Larkfield School")
	w.work()
	require.Empty(t, e.messages())
	require.JSONEq(t, fmt.Sprintf(`{"revision": %d, "filter": {"urns": [100002], "uids": null, "records": ["ESTABLISHMENT"]}}`, latest),
		h.read("revision filter { urns uids records }").Raw)

	w.rename(brook, "Brook School")
	w.work()
	require.Equal(t, []string{"Brook School"}, names(e.messages()...))
}

func TestAFailingEndpointIsTriedLessOftenThenPausedAndResumesWhereItStopped(t *testing.T) {
	mail := notifytest.NewServer(t)
	w := newWorld(t, func(config *app.Config) { config.Notify, config.PublicURL = mail.Config(), "https://register.example" })
	e := newEndpoint(t)
	h := w.renames(e.URL + "/hook?key=hidden")
	e.answer(http.StatusInternalServerError)
	w.rename(larkfield, "First")
	w.work()
	first := <-e.arrived
	w.rename(larkfield, "Second")

	var waits []time.Duration
	for h.read("state").Get("state").String() == "FAILING" {
		wait := h.read("nextAttemptAt").Get("nextAttemptAt").Time().Sub(w.Config.Now())
		waits = append(waits, wait)
		if wait > time.Minute {
			w.wait(wait - time.Minute)
			w.work()
			require.Empty(t, e.messages())
		}
		w.wait(min(wait, time.Minute) + time.Second)
		w.work()
		again := <-e.arrived
		require.Equal(t, first.id(), again.id())
		require.Equal(t, first.Raw, again.Raw, "a retry is the same message, though more has happened")
	}
	require.Len(t, waits, 9)
	require.True(t, slices.IsSorted(waits))
	require.JSONEq(t, `{"state": "PAUSED", "pausedReason": "10 attempts in a row failed. The endpoint answered 500 Internal Server Error.",
		"deliveries": {"nodes": [{"status": 500, "entries": 1, "isDelivered": false}]}}`,
		h.read("state pausedReason deliveries(first: 1) { nodes { status entries isDelivered } }").Raw)

	require.NoError(t, w.StartWorkers(t.Context()))
	email := <-mail.Sent
	require.Equal(t, w.owner.Email, email.To)
	require.Equal(t, "Your webhook has been paused", email.Subject)
	require.Contains(t, email.Link, "/workspace/webhooks/")
	require.NotContains(t, email.Body, "hidden")

	e.answer(http.StatusOK)
	require.Equal(t, "ACTIVE", h.call("resumeWebhook", "").Get("webhook.state").String())
	again := <-e.arrived
	require.Equal(t, first.id(), again.id())
	require.Equal(t, []string{"First", "Second"}, names(again, <-e.arrived))
}

func TestAnEndpointCanAskForTimeOrForNoMore(t *testing.T) {
	w, e := newWorld(t), newEndpoint(t)
	h := w.renames(e.URL)
	e.handle(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "3600")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	w.rename(larkfield, "First")
	w.work()
	require.WithinDuration(t, time.Now().Add(63*time.Minute), h.read("nextAttemptAt").Get("nextAttemptAt").Time(), 5*time.Minute)

	e.answer(http.StatusGone)
	w.wait(2 * time.Hour)
	w.work()
	require.JSONEq(t, `{"state": "PAUSED", "pausedReason": "The endpoint answered 410 Gone."}`, h.read("state pausedReason").Raw)
}

func TestAnEndpointThatHangsDelaysNoOther(t *testing.T) {
	w, dead, alive := newWorld(t, func(config *app.Config) { config.PollEvery = 20 * time.Millisecond }), newEndpoint(t), newEndpoint(t)
	dead.handle(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	var stuck []hook
	for range webhook.MaxPerAccount - 1 {
		stuck = append(stuck, w.renames(dead.URL))
	}
	require.NoError(t, w.StartWorkers(t.Context()))
	w.rename(larkfield, "First")
	for range stuck {
		<-dead.arrived
	}

	w.renames(alive.URL)
	w.rename(larkfield, "Second")
	require.Equal(t, []string{"Second"}, names(<-alive.arrived))
	require.Empty(t, dead.messages(), "each has one message on its way, and no more")
	require.Empty(t, stuck[0].read("deliveries { nodes { status } }").Get("deliveries.nodes").Array(), "and that has yet to time out")
	dead.answer(http.StatusOK)
	dead.CloseClientConnections()
}

func TestAReplayDuringADeliveryIsNotUndoneByIt(t *testing.T) {
	w, e := newWorld(t), newEndpoint(t)
	h := w.renames(e.URL)
	start := w.Published.Revision()
	w.rename(larkfield, "First")
	w.work()
	first := <-e.arrived

	w.rename(larkfield, "Second")
	e.handle(func(http.ResponseWriter, *http.Request) {
		h.call("replayWebhook", fmt.Sprint("sinceRevision: ", start))
	})
	w.work()
	require.Equal(t, []string{"Second"}, names(e.messages()...))

	e.answer(http.StatusOK)
	w.work()
	again := <-e.arrived
	require.Equal(t, []string{"First", "Second"}, names(again))
	require.NotEqual(t, first.id(), again.id(), "a receiver that drops repeats must not drop a replay")
	require.JSONEq(t, `["UNKNOWN_REVISION", "sinceRevision"]`, h.call("replayWebhook", "sinceRevision: 999").Get("userErrors.0.[code,field]").Raw)
}

func TestAnEndpointIsToldThatTheRegisterHasGoneBack(t *testing.T) {
	w, e := newWorld(t), newEndpoint(t)
	w.renames(e.URL)
	kept := w.Published.Revision()
	_, err := revisions.Skip(t.Context(), w.Pool, kept+50)
	require.NoError(t, err)
	w.work()
	require.JSONEq(t, fmt.Sprintf(`["register.restored", {"revision": %d}]`, kept), (<-e.arrived).Get("[type,data]").Raw)

	w.rename(larkfield, "After")
	w.work()
	messages := e.messages()
	require.Len(t, messages, 1)
	require.Equal(t, []string{"After"}, names(messages...))
}

func TestAStewardHearsOfTheirOwnRequestsAndOfNoValue(t *testing.T) {
	w, e := newWorld(t), newEndpoint(t)
	head := w.WithToken(authtest.NewUser(t, w.Pool, "head@example.org", auth.Scope{Group: auth.School, URN: larkfield}).Token)
	deputy := w.WithToken(authtest.NewUser(t, w.Pool, "deputy@example.org", auth.Scope{Group: auth.School, URN: larkfield}).Token)
	office := w.WithToken(authtest.Member(t, w.Pool, auth.BackOffice).Token)
	h := add(t, head, vars{"topic": "CHANGE_REQUESTS", "input": vars{"url": e.URL, "events": []string{"REJECT", "SUBMIT"}}})

	var id string
	for _, proposer := range []*apptest.Client{deputy, head} {
		id = proposer.Query(`mutation { it: proposeChangeRequests(record: {urn: 100001}, changes: [{field: "name", value: "Unlikely"}]) {
			changeRequests { id } } }`, nil).Get("it.changeRequests.0.id").String()
		office.Query(`mutation($id: ID!) { rejectChangeRequests(ids: [$id], reason: "Not that.") { count } }`, vars{"id": id})
	}
	w.work()
	m := <-e.arrived
	require.Equal(t, "change_request.updated", m.Get("type").String())
	require.JSONEq(t, `["SUBMIT", "REJECT"]`, m.Get("data.updates.#.transition.event").Raw)
	require.JSONEq(t, fmt.Sprintf(`["Not that.", {"id": %q, "summary": "Name of establishment 100001", "record": {"kind": "ESTABLISHMENT", "urn": 100001}}]`, id),
		m.Get("data.updates.1.[transition.note,changeRequest]").Raw)
	require.NotContains(t, m.Raw, "Unlikely")

	h.call("replayWebhook", "sinceRevision: 1")
	w.work()
	require.Equal(t, m.Raw, (<-e.arrived).Raw)
}
