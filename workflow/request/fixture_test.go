package request_test

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/seal"
)

// The invented register. Larkfield and Brook are maintained by authority 201, and Farway by 202.
const (
	larkfield, brook, farway = 100001, 100002, 100003
	oakAcademy, elmAcademy   = 100004, 100005
	acornCentre, budCentre   = 20001, 20002
	woodTrust, singleTrust   = 5001, 5002
	larkfieldChair, pooled   = 7, 8
)

var (
	schools, groups, governors = register.Establishments, register.Groups, register.Governors
	firstKey                   = seal.NewKey()
)

type office struct {
	*apptest.Node

	t     *testing.T
	clock atomic.Pointer[time.Time]

	school, trust, authority, academies, backOffice authtest.User
}

func newOffice(t *testing.T, options ...apptest.Option) *office {
	t.Helper()
	o := &office{t: t}
	o.clock.Store(new(time.Date(2030, 6, 1, 12, 0, 0, 0, time.UTC)))
	o.Node = apptest.Start(t, append([]apptest.Option{func(config *app.Config) {
		config.Now, config.EncryptionKeys = func() time.Time { return *o.clock.Load() }, []string{firstKey}
	}}, options...)...)

	o.school = authtest.NewUser(t, o.Pool, "head@example.org", auth.Scope{Group: auth.School, URN: larkfield})
	o.trust = authtest.NewUser(t, o.Pool, "trust@example.org", auth.Scope{Group: auth.Trust, UID: woodTrust})
	o.authority = authtest.NewUser(t, o.Pool, "council@example.org", auth.Scope{Group: auth.LocalAuthority, LocalAuthorityCode: "201"})
	o.academies, o.backOffice = authtest.Member(t, o.Pool, auth.DfEAcademies), authtest.Member(t, o.Pool, auth.BackOffice)
	for code, name := range map[string]string{"201": "Northshire", "202": "Southshire"} {
		_, err := o.Admin.AddCode(o.backOffice.Context(t), register.Code{List: register.LocalAuthorities.Name, Code: code, Name: name})
		require.NoError(t, err)
	}

	school := func(urn int, name, kind, phase, authority string) workflow.Change {
		return apptest.Create(schools, urn, apptest.Fields{
			"name": name, "type": kind, "phase": phase, "localAuthority": authority, "status": "1", "openDate": "2000-09-01",
			"postcode": "ZZ1 1AA", "statutoryLowAge": "4", "statutoryHighAge": "11",
		})
	}
	trust := func(uid int, name, kind, id string) workflow.Change {
		return apptest.Create(groups, uid, apptest.Fields{"name": name, "type": kind, "groupId": id, "status": "OPEN", "incorporatedDate": "2015-01-01"})
	}
	o.Apply(
		school(larkfield, "Larkfield", "01", "2", "201"), school(brook, "Brook", "01", "2", "201"), school(farway, "Farway", "01", "2", "202"),
		school(oakAcademy, "Oak", "34", "2", "201"), school(elmAcademy, "Elm", "34", "2", "201"),
		school(acornCentre, "Acorn", "47", "0", "201"), school(budCentre, "Bud", "47", "0", "201"),
		apptest.Update(schools, brook, apptest.Fields{"establishmentNumber": "2000"}),
		trust(woodTrust, "Wood Trust", "06", "TR00001"), trust(singleTrust, "Lone Trust", "10", "TR00002"),
		apptest.Relate(register.Memberships, oakAcademy, woodTrust, apptest.Fields{"joinedDate": "2016-01-01"}),
		apptest.Create(governors, larkfieldChair, apptest.Fields{
			"urn": "100001", "role": "1", "forename": "Ada", "surname": "Ashby", "appointedDate": "2028-01-01", "termEndDate": "2032-01-01",
		}),
		apptest.Create(governors, pooled, apptest.Fields{
			"uid": "5001", "role": "12", "forename": "Bo", "surname": "Birch", "appointedDate": "2028-01-01", "termEndDate": "2032-01-01",
		}))
	return o
}

func id(n int) register.Key { return register.Key{ID: n} }

// values takes names and texts in turn.
func values(table *register.Table, pairs ...string) (list []workflow.Edit) {
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, workflow.Named(table, pairs[i], pairs[i+1]))
	}
	return list
}

func edits(table *register.Table, key int, pairs ...string) request.Proposal {
	return request.Proposal{Changes: []workflow.Change{workflow.Update(table, id(key), values(table, pairs...)...)}}
}

func creation(table *register.Table, pairs ...string) request.Proposal {
	return request.Proposal{Changes: []workflow.Change{workflow.Create(table, register.Key{}, values(table, pairs...)...)}}
}

func intending(wanted request.Intent) request.Proposal { return request.Proposal{Intent: wanted} }

func with(p request.Proposal, options request.Options) request.Proposal {
	p.Options = options
	return p
}

func (o *office) must(outcome request.Outcome, err error) request.Outcome {
	o.t.Helper()
	require.NoError(o.t, err)
	require.Empty(o.t, outcome.Problems)
	return outcome
}

func (o *office) propose(user authtest.User, p request.Proposal) []*request.Request {
	o.t.Helper()
	return o.must(o.Requests.Propose(user.Context(o.t), p)).Requests
}

func (o *office) take(user authtest.User, event request.Event, requests ...*request.Request) request.Outcome {
	o.t.Helper()
	step := request.Step{Event: event, Reason: "Because."}
	for _, r := range requests {
		step.IDs = append(step.IDs, r.ID)
	}
	outcome, err := o.Requests.Take(user.Context(o.t), step)
	require.NoError(o.t, err)
	return outcome
}

func (o *office) refusal(user authtest.User, p request.Proposal) []string {
	o.t.Helper()
	outcome, err := o.Requests.Propose(user.Context(o.t), p)
	require.NoError(o.t, err)
	return faults(outcome)
}

// faults gives each problem as its code and field.
func faults(outcome request.Outcome) (list []string) {
	for _, problem := range outcome.Problems {
		list = append(list, string(problem.Code)+" "+problem.Field)
	}
	return list
}

func bad(field string) string { return string(fault.BadInput) + " " + field }

func (o *office) stateOf(r *request.Request) request.State {
	o.t.Helper()
	page, _, err := o.Requests.List(o.backOffice.Context(o.t), request.Filter{IDs: []int64{r.ID}}, 1, 0)
	require.NoError(o.t, err)
	return page[0].State
}

func (o *office) stored(table *register.Table, key register.Key, field string) string {
	o.t.Helper()
	record, err := workflow.Records{DB: o.Pool}.Get(o.t.Context(), table, key)
	require.NoError(o.t, err)
	return record.Get(table.Field(field))
}

// dawn sets the clock to the very start of a day in the UK, and runs the daily job.
func (o *office) dawn(day register.Date) {
	o.t.Helper()
	o.clock.Store(new(day.Start()))
	run(authtest.Operator(o.t), o.t, o.Node, "daily")
}

func run(ctx context.Context, t *testing.T, node *apptest.Node, job string) {
	t.Helper()
	record, err := node.Queue.RunHere(ctx, queue.Request{Job: job}, func(queue.Record) {})
	require.NoError(t, err)
	require.Equal(t, queue.Succeeded, record.State, record)
	node.CatchUp()
}
