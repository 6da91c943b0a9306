package request_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/workflow/request"
)

func nextHead(pairs ...string) request.Proposal {
	return with(edits(schools, larkfield, pairs...), request.Options{EffectiveDate: "2030-09-01"})
}

func TestAFactIsSupersededWholeAndOnlyAfterAWarning(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	waiting := o.propose(o.school, nextHead("headFirstName", "Nia", "headLastName", "North", "capacity", "500"))
	const correction = `proposeChangeRequests(record: {urn: 100001}, changes: [{field: "headLastName", value: "Oulde"}], options: {%s})`
	for _, options := range []string{"mode: CHECK", ""} {
		told := o.mutate(o.authority, fmt.Sprintf(correction, options))
		require.Equal(t, warning, codes(told))
		require.Equal(t, "This would supersede request 2 from head@example.org (Head's last name of establishment 100001), and the rest of its change to the head.",
			told.Get("userErrors.0.message").String())
	}
	require.Equal(t, request.Submitted, o.stateOf(waiting[1]))

	require.Empty(t, codes(o.mutate(o.authority, fmt.Sprintf(correction, "acknowledgeWarnings: true"))))
	require.Equal(t, []request.State{request.Superseded, request.Superseded, request.Submitted},
		[]request.State{o.stateOf(waiting[0]), o.stateOf(waiting[1]), o.stateOf(waiting[2])})
}

func TestWhoeverSubmitsOrApprovesIsToldWhatWouldBeSuperseded(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	drafting := request.Options{Mode: request.ModeDraft}
	o.propose(o.authority, with(edits(schools, larkfield, "name", "Ours"), drafting))
	unsent := o.propose(o.school, with(edits(schools, larkfield, "name", "Unsent"), drafting))[0]
	waiting := o.propose(o.school, edits(schools, larkfield, "name", "Theirs"))[0]

	shown := o.WithToken(o.authority.Token).Query(`{ changeRequest(id: 3) { warnings } }`, nil).Get("changeRequest.warnings")
	require.JSONEq(t, `["This would supersede request 1 from council@example.org (Name of establishment 100001).",
		"This would supersede another person's request (Name of establishment 100001)."]`, shown.Raw)
	require.Equal(t, []string{"WARNING", "WARNING"}, codes(o.mutate(o.authority, `submitChangeRequests(ids: [1])`)))
	require.Empty(t, codes(o.mutate(o.authority, `submitChangeRequests(ids: [1], acknowledgeWarnings: true)`)))
	require.Equal(t, []request.State{request.Superseded, request.Superseded}, []request.State{o.stateOf(unsent), o.stateOf(waiting)})
}

func TestAChangeThatAScheduledOneWouldReplaceOrMixWithIsWarnedOf(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.propose(o.authority, nextHead("headFirstName", "Nia", "headLastName", "North"))
	message := func(user authtest.User, field string) string {
		return o.mutate(user, `proposeChangeRequests(record: {urn: 100001}, changes: [{field: "`+field+`", value: "Dr"}])`).Get("userErrors.0.message").String()
	}
	require.Contains(t, message(o.backOffice, "headLastName"), "The same field is to change on 1 September 2030, by request 2")
	require.Contains(t, message(o.authority, "headJobTitle"), "That leaves head's job title alone, so the two would be mixed.")
	require.Empty(t, message(o.authority, "headLastName"), "they scheduled it themselves")
	require.Empty(t, message(o.backOffice, "proprietorName"))

	o.dawn("2030-09-01")
	require.Equal(t, "North", o.stored(schools, id(larkfield), "headLastName"))
}
