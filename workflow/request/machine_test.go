package request_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/workflow/request"
)

// requestIn returns a request by Larkfield's head, which its authority owns, in the given state.
func (o *office) requestIn(state request.State, serial int) *request.Request {
	proposal := edits(schools, larkfield, "capacity", strconv.Itoa(serial))
	if state == request.Draft {
		proposal.Mode = request.ModeDraft
	}
	if state == request.Approved {
		proposal.EffectiveDate = "2031-01-01"
	}
	r := o.propose(o.school, proposal)[0]
	switch state {
	case request.Approved, request.Applied:
		o.take(o.authority, request.EventApprove, r)
	case request.Rejected:
		o.take(o.authority, request.EventReject, r)
	case request.Withdrawn:
		o.take(o.school, request.EventWithdraw, r)
	case request.Superseded:
		o.propose(o.authority, with(edits(schools, larkfield, "capacity", strconv.Itoa(serial+10_000)), acknowledged))
	default:
	}
	require.Equal(o.t, state, o.stateOf(r))
	return r
}

func TestEveryStateEventAndUserGroup(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	users := map[string]authtest.User{
		"proposer": o.school, "trust": o.trust, "owner": o.authority, "dfe-academies": o.academies, "back-office": o.backOffice,
		"colleague":       authtest.NewUser(t, o.Pool, "deputy@example.org", auth.Scope{Group: auth.School, URN: larkfield}),
		"other school":    authtest.NewUser(t, o.Pool, "brook@example.org", auth.Scope{Group: auth.School, URN: brook}),
		"other authority": authtest.NewUser(t, o.Pool, "south@example.org", auth.Scope{Group: auth.LocalAuthority, LocalAuthorityCode: "202"}),
	}
	for _, group := range []auth.Group{auth.DfEMaintained, auth.DfEIndependent, auth.Ops, auth.Partner} {
		users[string(group)] = authtest.Member(t, o.Pool, group)
	}
	deciders := []string{"owner", "dfe-maintained", "back-office"}
	type outcome struct {
		to request.State
		by []string
	}
	// Written out again, and not read from the machine, so that a slip in either shows.
	allowed := map[string]outcome{
		"DRAFT EDIT":         {request.Draft, []string{"proposer"}},
		"DRAFT SUBMIT":       {request.Submitted, []string{"proposer"}},
		"DRAFT WITHDRAW":     {request.Withdrawn, []string{"proposer", "back-office"}},
		"SUBMITTED APPROVE":  {request.Applied, deciders},
		"SUBMITTED REJECT":   {request.Rejected, deciders},
		"SUBMITTED RETURN":   {request.Draft, deciders},
		"SUBMITTED WITHDRAW": {request.Withdrawn, []string{"proposer", "back-office"}},
		"APPROVED WITHDRAW":  {request.Withdrawn, append([]string{"proposer"}, deciders...)},
	}

	serial := 0
	for _, state := range []request.State{request.Draft, request.Submitted, request.Approved, request.Applied, request.Rejected, request.Withdrawn, request.Superseded} {
		var r *request.Request
		for _, event := range []request.Event{request.EventEdit, request.EventSubmit, request.EventApprove, request.EventReject, request.EventReturn, request.EventWithdraw} {
			for name, user := range users {
				if r == nil {
					serial++
					r = o.requestIn(state, serial)
				}
				var got request.Outcome
				if event == request.EventEdit {
					var err error
					got, err = o.Requests.Amend(user.Context(t), request.Amendment{ID: r.ID, Edits: values(schools, "capacity", "99999")})
					require.NoError(t, err)
				} else {
					got = o.take(user, event, r)
				}
				want, isLegal := allowed[fmt.Sprint(state, " ", event)]
				label := fmt.Sprint(state, " ", event, " by ", name)
				if slices.Contains(want.by, name) {
					require.Empty(t, got.Problems, label)
					require.Equal(t, want.to, o.stateOf(r), label)
					r = nil
					continue
				}
				require.Len(t, got.Problems, 1, label)
				require.Equal(t, state, o.stateOf(r), label)
				if isLegal || slices.Contains([]string{"trust", "other school", "other authority", "ops", "partner"}, name) {
					require.Equal(t, fault.Forbidden, got.Problems[0].Code, label)
				} else if name == "proposer" || name == "back-office" {
					require.Equal(t, request.IllegalTransition, got.Problems[0].Code, label)
				}
			}
		}
	}
}

func TestTheManualDrawsTheMachine(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/change-requests.md")
	require.NoError(t, err)
	for _, arc := range request.Machine[1:] {
		require.Contains(t, string(manual), fmt.Sprintf("%s --> %s: %s", arc.From, arc.To, strings.ToLower(string(arc.Event))))
	}
	require.Equal(t, len(request.Machine), strings.Count(string(manual), " --> "))
}
