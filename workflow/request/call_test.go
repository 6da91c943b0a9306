package request_test

import (
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/intent"
	"github.com/gias-register/gias/workflow/request"
)

func TestOnlyACallThatMayApplyWaitsForTheRevisionLock(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	waiting := o.propose(o.school, edits(schools, larkfield, "name", "Larkfield School"))[0]
	partner := authtest.Member(t, o.Pool, auth.Partner)

	// Each of these would wait for ever if it wanted the lock that their caller holds.
	_, err := o.Writer.Write(t.Context(), workflow.Origin{}, func(set *workflow.ChangeSet) error {
		require.NoError(t, set.Lock(t.Context()))
		require.Equal(t, []string{"FORBIDDEN name"}, o.refusal(o.school, edits(schools, brook, "name", "Mine")))
		require.Equal(t, []string{"FORBIDDEN ids"}, faults(o.take(partner, request.EventApprove, waiting)))
		_, err := o.Admin.AddCode(partner.Context(t), register.Code{List: register.Titles.Name, Code: "x", Name: "X"})
		require.Equal(t, fault.Forbidden, fault.CodeOf(err))

		draft := o.propose(o.school, with(edits(schools, larkfield, "capacity", "5"), request.Options{Mode: request.ModeDraft}))[0]
		o.must(o.Requests.Amend(o.school.Context(t), request.Amendment{ID: draft.ID, Edits: values(schools, "capacity", "6")}))
		o.must(o.Requests.Comment(o.authority.Context(t), waiting.ID, "Is this agreed?", ""))
		require.Empty(t, o.take(o.authority, request.EventReturn, waiting).Problems)
		return nil
	})
	require.NoError(t, err)
}

func TestCallsAtOnceActOnceAndLoseNothing(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	const callers = 6
	var repeats, rivals, drafts [callers]request.Outcome
	var calls sync.WaitGroup
	for i := range callers {
		send := func(into *request.Outcome, p request.Proposal) {
			calls.Go(func() {
				var err error
				*into, err = o.Requests.Propose(o.backOffice.Context(t), p)
				assert.NoError(t, err)
			})
		}
		send(&repeats[i], with(edits(schools, larkfield, "name", "Once"), request.Options{IdempotencyKey: "once"}))
		rival := edits(schools, brook, "capacity", strconv.Itoa(i+1))
		rival.Changes[0].Edits[0].Expected = new("")
		send(&rivals[i], rival)
		send(&drafts[i], with(creation(groups, "name", "Sponsor "+strings.Repeat("x", i+1), "type", "05", "groupId", "SP0000"+strconv.Itoa(i), "openDate", "2030-01-01"),
			request.Options{Mode: request.ModeDraft, AcknowledgeWarnings: true}))
	}
	calls.Wait()

	winners, keys := 0, map[register.Key]bool{}
	for i := range callers {
		require.Equal(t, repeats[0].Requests[0].ID, repeats[i].Requests[0].ID)
		if len(rivals[i].Problems) == 0 {
			winners++
			require.Equal(t, strconv.Itoa(i+1), o.stored(schools, id(brook), "capacity"))
		}
		require.Empty(t, drafts[i].Problems)
		keys[drafts[i].Requests[0].Key] = true
	}
	require.Equal(t, 1, winners)
	require.Len(t, keys, callers)
}

// A stored fingerprint must mean the same to the next release, wherever its types have moved.
func TestFingerprintsAreOfACanonicalForm(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	ctx := o.school.Context(t)
	requireForm := func(key, form string) {
		t.Helper()
		var stored []byte
		require.NoError(t, o.Pool.QueryRow(ctx, "select fingerprint from idempotent_call where key = $1", key).Scan(&stored))
		require.Equal(t, o.Keyring.Digest([]byte(form)), stored, key)
	}
	proposal := with(edits(schools, larkfield, "name", "Lark Rise"), request.Options{Mode: request.ModeDraft, IdempotencyKey: "propose"})
	proposal.Intent = intent.Link{Key: register.Key{ID: larkfield, Other: brook}, Type: "Successor"}
	o.propose(o.school, proposal)
	requireForm("propose", `propose Link {"Mode":"DRAFT","EffectiveDate":"","BasedOn":0,"Note":"",`+
		`"Changes":[["update","establishment",100001,0,0,[["name","Lark Rise",null]]]],`+
		`"Intent":{"OfGroups":false,"Key":{"ID":100001,"Other":100002},"Type":"Successor","ReverseType":"","Date":"","OneWay":false},`+
		`"Indivisible":false,"Source":"","ValidOnly":false,"AlwaysReview":false,"SkipRepeats":false}`)

	o.must(o.Requests.Amend(ctx, request.Amendment{ID: 1, Edits: values(schools, "name", "Lark"), IdempotencyKey: "amend"}))
	requireForm("amend", `amend {"ID":1,"Edits":[["name","Lark",null]],"Version":0,"EffectiveDate":null}`)
	o.must(o.Requests.Take(ctx, request.Step{Selection: request.Selection{IDs: []int64{1}}, Event: request.EventSubmit, IdempotencyKey: "take"}))
	requireForm("take", `take {"IDs":[1],"SetID":0,"Event":"SUBMIT","Reason":""}`)
	o.must(o.Requests.Comment(ctx, 1, "Agreed.", "comment"))
	requireForm("comment", `comment ["1","Agreed."]`)
}
