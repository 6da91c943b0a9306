package request_test

import (
	"math/rand/v2"
	"strconv"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/history"
	"github.com/gias-register/gias/workflow/request"
)

// modelled is all that the model knows of a request.
type modelled struct {
	Field, Old, New string
	State           request.State
}

func callAtRandom(t *testing.T, o *office, fields []string, seed uint64) {
	random := rand.New(rand.NewPCG(2030, seed))
	for turn := range 60 {
		proposal := edits(schools, larkfield, fields[random.IntN(len(fields))], strconv.Itoa(int(seed)*1000+turn+1))
		proposal.Mode = []request.Mode{request.ModeDraft, request.ModeSubmit, request.ModeSubmit}[random.IntN(3)]
		_, err := o.Requests.Propose(o.school.Context(t), proposal)
		if err != nil {
			t.Error(err)
		}
		// Every worker goes for the newest requests, so that they collide.
		recent, _, _ := o.Requests.List(o.school.Context(t), request.Filter{}, 3, 0)
		event := []request.Event{request.EventSubmit, request.EventWithdraw, request.EventApprove, request.EventApprove, request.EventReject, request.EventReturn}[random.IntN(6)]
		user := o.authority
		if event == request.EventSubmit || event == request.EventWithdraw {
			user = o.school
		}
		step := request.Step{Selection: request.Selection{IDs: []int64{recent[random.IntN(3)%len(recent)].ID}}, Event: event, Reason: "Because."}
		if _, err := o.Requests.Take(user.Context(t), step); err != nil {
			t.Error(err)
		}
	}
}

// Calls run at once, in an order that only the log of transitions records. The model replays that log by
// the rules as the manual states them, and must end where the register and its history do.
func TestConcurrentCallsAgreeWithAModel(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	fields := []string{"capacity", "numberOfPupils", "numberOfBoys"}
	var workers sync.WaitGroup
	for seed := range uint64(4) {
		workers.Go(func() { callAtRandom(t, o, fields, seed) })
	}
	workers.Wait()

	stored, _, err := o.Requests.List(o.school.Context(t), request.Filter{}, request.MaxPage, 0)
	require.NoError(t, err)
	actual := map[int64]*modelled{}
	for _, r := range stored {
		actual[r.ID] = &modelled{r.Field().Name, r.OldValue(), r.NewValue(), r.State}
	}
	model, school, applied := map[int64]*modelled{}, map[string]string{}, 0
	steps := map[request.Event][2]request.State{
		"SUBMIT": {"DRAFT", "SUBMITTED"}, "APPROVE": {"SUBMITTED", "APPLIED"}, "REJECT": {"SUBMITTED", "REJECTED"}, "RETURN": {"SUBMITTED", "DRAFT"},
	}
	isUndecided := func(r *modelled) bool { return r.State == "DRAFT" || r.State == "SUBMITTED" }
	var requestID int64
	var event request.Event
	rows, _ := o.Pool.Query(t.Context(), "select lower(requests), event from change_request_transition where event not in ('APPLY', 'SUPERSEDE') order by id")
	_, err = pgx.ForEachRow(rows, []any{&requestID, &event}, func() error {
		switch r := model[requestID]; event {
		case "CREATE":
			field := actual[requestID].Field
			model[requestID] = &modelled{field, school[field], actual[requestID].New, "DRAFT"}
		case "WITHDRAW":
			require.True(t, isUndecided(r))
			r.State = "WITHDRAWN"
		default:
			require.Equal(t, steps[event][0], r.State)
			if r.State = steps[event][1]; event != "APPROVE" {
				break
			}
			require.Equal(t, school[r.Field], r.Old)
			school[r.Field], applied = r.New, applied+1
			for _, rival := range model {
				if rival.Field == r.Field && isUndecided(rival) {
					rival.State = "SUPERSEDED"
				}
			}
		}
		return nil
	})
	require.NoError(t, err)
	require.Equal(t, model, actual)
	require.Greater(t, applied, 5)

	entries, _, err := o.History.List(o.school.Context(t), history.Filter{URN: larkfield, Fields: fields}, history.MaxPage, workflow.Position{})
	require.NoError(t, err)
	require.Len(t, entries, applied, "each approval applies exactly once")
	replayed := map[string]string{}
	for i := range entries {
		entry := entries[len(entries)-1-i]
		require.Equal(t, replayed[entry.Field.Name], entry.Old.Value)
		replayed[entry.Field.Name] = entry.New.Value
	}
	require.Equal(t, school, replayed)
	for _, field := range fields {
		require.Equal(t, replayed[field], o.stored(schools, id(larkfield), field))
	}
}
