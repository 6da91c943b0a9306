package plan_test

import (
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/seal"
)

// office starts on 1 June 2030. Its register has the maintained schools 100001 to 100003, of which the first two are
// the federation 5004; the academy 100004 in the trust 5001, with a shared governor; the academy 100005 in the
// single-academy trust 5002; and the empty trust 5003.
type office struct {
	*apptest.Node

	t     *testing.T
	clock atomic.Pointer[time.Time]

	backOffice, academies, authority, school, trust *apptest.Client
}

func newOffice(t *testing.T) *office {
	t.Helper()
	o := &office{t: t}
	o.clock.Store(new(time.Date(2030, 6, 1, 12, 0, 0, 0, time.UTC)))
	o.Node = apptest.Start(t, func(config *app.Config) {
		config.Now, config.EncryptionKeys = func() time.Time { return *o.clock.Load() }, []string{seal.NewKey()}
	})
	as := func(email string, scope auth.Scope) *apptest.Client {
		return o.WithToken(authtest.NewUser(t, o.Pool, email, scope).Token)
	}
	o.backOffice, o.academies = as("office@example.org", auth.Scope{Group: auth.BackOffice}), as("academies@example.org", auth.Scope{Group: auth.DfEAcademies})
	o.authority = as("council@example.org", auth.Scope{Group: auth.LocalAuthority, LocalAuthorityCode: "201"})
	o.school, o.trust = as("head@example.org", auth.Scope{Group: auth.School, URN: 100001}), as("trust@example.org", auth.Scope{Group: auth.Trust, UID: 5001})
	for code, name := range map[string]string{"201": "Northshire", "202": "Southshire"} {
		_, err := o.Admin.AddCode(authtest.Operator(t), register.Code{List: register.LocalAuthorities.Name, Code: code, Name: name})
		require.NoError(t, err)
	}
	if _, err := o.Admin.AddCode(authtest.Operator(t), register.Code{List: register.ReasonsClosed.Name, Code: "00", Name: "Not applicable"}); err != nil {
		require.ErrorContains(t, err, "already")
	}
	joined := apptest.Fields{"joinedDate": "2016-01-01"}
	o.Apply(
		school(100001, "Larkfield", "01", nil), school(100002, "Brook", "01", nil), school(100003, "Farway", "01", nil),
		school(100004, "Oak", "34", nil), school(100005, "Elm", "34", nil),
		trust(5001, "Wood Trust", "06"), trust(5002, "Lone Trust", "10"), trust(5003, "Hill Trust", "06"),
		apptest.Create(register.Groups, 5004, apptest.Fields{"name": "Vale Federation", "type": "01", "status": "OPEN", "openDate": "2016-01-01"}),
		apptest.Relate(register.Memberships, 100004, 5001, joined), apptest.Relate(register.Memberships, 100005, 5002, joined),
		apptest.Relate(register.Memberships, 100001, 5004, joined), apptest.Relate(register.Memberships, 100002, 5004, joined),
		apptest.Create(register.Governors, 1, apptest.Fields{"uid": "5001", "role": "12", "forename": "Ada", "surname": "Pool"}),
		governor(2, 100004, "13", "Pool", "1"), governor(3, 100005, "4", "Trustee", ""), governor(4, 100001, "2", "Parent", ""))
	return o
}

func school(urn int, name, kind string, more apptest.Fields) workflow.Change {
	fields := apptest.Fields{
		"name": name, "type": kind, "phase": "2", "localAuthority": "201", "establishmentNumber": fmt.Sprint(2000 + urn%1000), "status": "1",
		"openDate": "2000-09-01", "reasonClosed": "00", "postcode": "ZZ1 1AA", "easting": "400000", "northing": "300000", "numberOfPupils": fmt.Sprint(90 + urn%1000),
	}
	maps.Copy(fields, more)
	return apptest.Create(register.Establishments, urn, fields)
}

func trust(uid int, name, kind string) workflow.Change {
	return apptest.Create(register.Groups, uid, apptest.Fields{
		"name": name, "type": kind, "groupId": fmt.Sprint("TR0", uid), "status": "OPEN", "incorporatedDate": "2015-01-01",
		"companiesHouseNumber": fmt.Sprint("0000", uid), "street": "High Street", "postcode": "ZZ1 1AA",
	})
}

func governor(gid, urn int, role, surname, sharedFrom string) workflow.Change {
	return apptest.Create(register.Governors, gid, apptest.Fields{
		"urn": fmt.Sprint(urn), "role": role, "forename": "Ada", "surname": surname, "appointedDate": "2028-01-01", "termEndDate": "2032-01-01", "sharedFromGid": sharedFrom,
	})
}

// send makes a mutation, formatted as by [fmt.Sprintf], and returns its payload.
func (o *office) send(as *apptest.Client, mutation string, args ...any) gjson.Result {
	o.t.Helper()
	payload := as.Query("mutation { it: "+fmt.Sprintf(mutation, args...)+` { revision previews { result kind notes }
		changeRequests { id kind state ownerName changeSet { id planChange { action planId title } } } userErrors { code message } } }`, nil).Get("it")
	o.CatchUp()
	return payload
}

// do is like send, for a mutation that must be accepted. It returns the id of its change set.
func (o *office) do(as *apptest.Client, mutation string, args ...any) string {
	o.t.Helper()
	payload := o.send(as, mutation, args...)
	require.Equal(o.t, "[]", payload.Get("userErrors").Raw, mutation)
	return payload.Get("changeRequests.0.changeSet.id").String()
}

func (o *office) requireRefused(reason string, as *apptest.Client, mutation string, args ...any) {
	o.t.Helper()
	require.Contains(o.t, o.send(as, mutation, args...).Get("userErrors").Raw, reason)
}

// plans gives each that the viewer sees as its id, date and title.
func (o *office) plans(as *apptest.Client, filter string) (list []string) {
	o.t.Helper()
	for _, p := range as.Query(`{ plans(filter: {`+filter+`}) { nodes { id date title } } }`, nil).Get("plans.nodes").Array() {
		list = append(list, fmt.Sprint(p.Get("id"), " ", p.Get("date"), " ", p.Get("title")))
	}
	return list
}

// rows returns what a statement with one column of text selects.
func (o *office) rows(sql string) (rows []string) {
	o.t.Helper()
	require.NoError(o.t, o.Pool.QueryRow(o.t.Context(), "select array(select * from ("+sql+") t order by 1)").Scan(&rows))
	return rows
}

// everything returns each field of each public record, and of each membership and link, but for when they last changed.
func (o *office) everything() (all []string) {
	o.t.Helper()
	for table, condition := range map[string]string{
		"establishment": "is_public", "establishment_group": "is_public", "governor": "is_public", "membership": "true", "establishment_link": "true", "group_link": "true",
	} {
		all = append(all, o.rows(fmt.Sprintf(`select '%s ' || jsonb_strip_nulls(to_jsonb(r) - 'revision' - 'last_changed_date')::text from %[1]s r where %s`, table, condition))...)
	}
	slices.Sort(all)
	return all
}

func (o *office) today() register.Date { return register.Today(*o.clock.Load()) }

// dawn sets the clock to the very start of a day in the UK, and runs the daily job.
func (o *office) dawn(day register.Date) {
	o.t.Helper()
	o.clock.Store(new(day.Start()))
	record, err := o.Queue.RunHere(authtest.Operator(o.t), queue.Request{Job: "daily"}, func(queue.Record) {})
	require.NoError(o.t, err)
	require.Equal(o.t, queue.Succeeded, record.State, record)
	o.CatchUp()
}
