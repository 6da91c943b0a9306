package request_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow/request"
)

// rename has a user propose a new name for a school, and returns the request's id.
func (o *office) rename(user authtest.User, urn int, name string) string {
	o.t.Helper()
	return o.WithToken(user.Token).Query(`mutation($urn: Int!, $name: String!) {
		it: proposeChangeRequests(record: {urn: $urn}, changes: [{field: "name", value: $name}]) { changeRequests { id } } }`,
		apptest.Vars{"urn": urn, "name": name}).Get("it.changeRequests.0.id").String()
}

// listen subscribes to the updates of requests.
func (o *office) listen(user authtest.User, arguments string) *apptest.Socket {
	o.t.Helper()
	socket := apptest.Dial(o.t, o.URL, user.Token)
	socket.Start("updates", `subscription { it: changeRequestUpdates(`+arguments+`) { cursor transition { event note } changeRequest { id state } } }`)
	return socket
}

func TestASubscriberHearsOfDecisionsOnWhatItMaySeeAndResumes(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	neighbour := authtest.NewUser(t, o.Pool, "brook@example.org", auth.Scope{Group: auth.School, URN: brook})
	own := o.rename(o.school, larkfield, "Larkfield School")
	first, _, err := o.Requests.Updates(o.school.Context(t), request.UpdateQuery{})
	require.NoError(t, err)
	socket := o.listen(o.school, fmt.Sprintf("after: %q", first[0].Cursor()))
	require.Equal(t, "SUBMIT", socket.Next().Get("payload.data.it.transition.event").String())

	o.rename(neighbour, brook, "Brook School")
	o.WithToken(o.authority.Token).Query(reject, apptest.Vars{"ids": []string{own}, "reason": "Not yet."})
	heard := socket.Next().Get("payload.data.it")
	require.JSONEq(t, fmt.Sprintf(`[{"event": "REJECT", "note": "Not yet."}, {"id": %q, "state": "REJECTED"}]`, own), heard.Get("[transition,changeRequest]").Raw)

	again := o.rename(o.school, larkfield, "Larkfield Primary")
	resumed := o.listen(o.school, "events: [SUBMIT], after: "+heard.Get("cursor").Raw)
	require.JSONEq(t, fmt.Sprintf(`["SUBMIT", %q]`, again), resumed.Next().Get("payload.data.it.[transition.event,changeRequest.id]").Raw)

	elsewhere := newOffice(t)
	for code, socket := range map[string]*apptest.Socket{
		"UNAUTHENTICATED":  o.listen(authtest.User{}, "events: []"),
		"BAD_USER_INPUT":   o.listen(o.school, `after: "nonsense"`),
		"UNKNOWN_REVISION": elsewhere.listen(elsewhere.school, "after: "+heard.Get("cursor").Raw),
	} {
		require.Contains(t, socket.Next().Raw, code)
	}
}

func TestTheUpdatesOfALargeSetComeInPages(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	const count = request.MaxPage/2 + 10
	var operations []apptest.Vars
	for i := range count {
		operations = append(operations, apptest.Vars{"action": "CREATE", "record": apptest.Vars{"gid": -1 - i}, "changes": []apptest.Vars{
			{"field": "urn", "value": fmt.Sprint(larkfield)}, {"field": "role", "value": "2"}, {"field": "appointedDate", "value": "2030-01-01"},
			{"field": "termEndDate", "value": "2034-01-01"},
			{"field": "forename", "value": "Pat"}, {"field": "surname", "value": fmt.Sprint("Example", i)},
		}})
	}
	made := o.WithToken(o.backOffice.Token).Query(`mutation($operations: [ChangeOperationInput!]!) {
		it: proposeChangeSet(operations: $operations, indivisible: false) { count userErrors { message } } }`, apptest.Vars{"operations": operations})
	require.EqualValues(t, count, made.Get("it.count").Int(), made.Raw)

	events, query := map[request.Event]int{}, request.UpdateQuery{}
	for pages := 1; ; pages++ {
		updates, reached, err := o.Requests.Updates(o.backOffice.Context(t), query)
		require.NoError(t, err)
		for _, update := range updates {
			events[update.Event]++
		}
		if query.After = reached; len(updates) < request.MaxPage {
			require.Equal(t, 3, pages)
			break
		}
	}
	require.Equal(t, map[request.Event]int{"CREATE": count, "SUBMIT": count, "APPROVE": count, "APPLY": count}, events)
}

func TestRequestsAreFoundByWhenTheyWereLastUpdated(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	council := o.WithToken(o.authority.Token)
	neighbour := authtest.NewUser(t, o.Pool, "brook@example.org", auth.Scope{Group: auth.School, URN: brook})
	decided, discussed := o.rename(o.school, larkfield, "Larkfield School"), o.rename(neighbour, brook, "Brook School")
	since := func(at string) string {
		return council.Query(`query($at: DateTime) { changeRequests(filter: {updatedSince: $at}) { nodes { id updatedAt } } }`,
			apptest.Vars{"at": at}).Get("changeRequests.nodes").Raw
	}
	require.JSONEq(t, `[]`, since("2030-06-01T12:00:01Z"))

	o.clock.Store(new(time.Date(2030, 6, 2, 9, 0, 0, 0, time.UTC)))
	council.Query(reject, apptest.Vars{"ids": []string{decided}, "reason": "No."})
	require.JSONEq(t, fmt.Sprintf(`[{"id": %q, "updatedAt": "2030-06-02T09:00:00Z"}]`, decided), since("2030-06-02T09:00:00Z"))

	o.clock.Store(new(time.Date(2030, 6, 3, 9, 0, 0, 0, time.UTC)))
	council.Query(`mutation($id: ID!) { commentOnChangeRequest(id: $id, body: "Why?") { revision } }`, apptest.Vars{"id": discussed})
	require.JSONEq(t, fmt.Sprintf(`[{"id": %q, "updatedAt": "2030-06-03T09:00:00Z"}]`, discussed), since("2030-06-03T00:00:00Z"))
}
