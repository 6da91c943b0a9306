package bulk_test

import (
	"bytes"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/bulk"
	"github.com/gias-register/gias/workflow/seal"
)

// The invented register. Larkfield and Brook are maintained by authority 201, and Farway by 202.
const (
	larkfield, brook, farway, oak = 100001, 100002, 100003, 100004
	woodTrust, hillTrust          = 5001, 5002
	larkfieldChair                = 7
)

type office struct {
	*apptest.Node

	t     *testing.T
	clock atomic.Pointer[time.Time]

	school, authority, academies, backOffice authtest.User
}

func newOffice(t *testing.T, options ...apptest.Option) *office {
	t.Helper()
	o := &office{t: t}
	o.clock.Store(new(time.Date(2030, 6, 1, 12, 0, 0, 0, time.UTC)))
	o.Node = apptest.Start(t, append([]apptest.Option{func(config *app.Config) {
		config.Now, config.EncryptionKeys = func() time.Time { return *o.clock.Load() }, []string{seal.NewKey()}
	}}, options...)...)
	o.school = authtest.NewUser(t, o.Pool, "head@example.org", auth.Scope{Group: auth.School, URN: larkfield})
	o.authority = authtest.NewUser(t, o.Pool, "council@example.org", auth.Scope{Group: auth.LocalAuthority, LocalAuthorityCode: "201"})
	o.academies, o.backOffice = authtest.Member(t, o.Pool, auth.DfEAcademies), authtest.Member(t, o.Pool, auth.BackOffice)
	for code, name := range map[string]string{"201": "Northshire", "202": "Southshire", "203": "Southshire"} {
		_, err := o.Admin.AddCode(o.backOffice.Context(t), register.Code{List: register.LocalAuthorities.Name, Code: code, Name: name})
		require.NoError(t, err)
	}
	trust := func(uid int, name, kind string) workflow.Change {
		return apptest.Create(register.Groups, uid, apptest.Fields{"name": name, "type": kind, "status": "OPEN", "incorporatedDate": "2015-01-01"})
	}
	o.Apply(
		school(larkfield, "Larkfield", "01", "201"), school(brook, "=Brook", "01", "201"), school(farway, "Farway", "01", "202"), school(oak, "Oak", "34", "201"),
		trust(woodTrust, "Wood Trust", "06"), trust(hillTrust, "Hill Trust", "06"), trust(5003, "Hill Trust", "05"), trust(5004, "Twin", "06"), trust(5005, "Twin", "06"),
		apptest.Relate(register.Memberships, oak, woodTrust, apptest.Fields{"joinedDate": "2016-01-01"}),
		apptest.Create(register.Governors, larkfieldChair, apptest.Fields{
			"urn": "100001", "role": "1", "forename": "Ada", "surname": "Ashby", "appointedDate": "2028-01-01", "termEndDate": "2032-01-01",
		}))
	return o
}

func school(urn int, name, kind, authority string) workflow.Change {
	return apptest.Create(register.Establishments, urn, apptest.Fields{
		"name": name, "type": kind, "phase": "2", "localAuthority": authority, "status": "1", "openDate": "2000-09-01", "town": "Old Town",
		"postcode": "ZZ1 1AA", "statutoryLowAge": "4", "statutoryHighAge": "11", "telephone": "01632960001", "capacity": "100",
	})
}

func (o *office) try(user authtest.User, content string, options bulk.Options) (*bulk.Upload, error) {
	return o.Bulk.Preview(user.Context(o.t), sheet.File{Name: "sheet.csv", Data: bytes.NewReader([]byte(content)), Size: int64(len(content))}, options)
}

func (o *office) preview(user authtest.User, content string) *bulk.Upload {
	o.t.Helper()
	upload, err := o.try(user, content, bulk.Options{})
	require.NoError(o.t, err)
	return upload
}

func (o *office) run(user authtest.User, upload *bulk.Upload, choice bulk.Choice) *bulk.Upload {
	o.t.Helper()
	ran, err := o.Bulk.ConfirmHere(user.Context(o.t), upload.ID, choice, nil)
	require.NoError(o.t, err)
	return ran
}

// apply previews and runs a sheet, none of whose rows may fail.
func (o *office) apply(user authtest.User, content string) *bulk.Upload {
	o.t.Helper()
	upload := o.preview(user, content)
	require.Zero(o.t, upload.Counts.Fails, o.messages(upload))
	upload = o.run(user, upload, bulk.Choice{})
	require.Equal(o.t, bulk.Completed, upload.State, o.messages(upload))
	return upload
}

// messages gives each row's text, followed by its changes.
func (o *office) messages(upload *bulk.Upload) (lines []string) {
	o.t.Helper()
	page, _, err := o.Bulk.Messages(o.backOffice.Context(o.t), upload, bulk.Rows{}, 500, 0)
	require.NoError(o.t, err)
	for _, message := range page {
		lines = append(lines, fmt.Sprintf("%d %s", message.Row, message.Text))
		for _, change := range message.Changes {
			lines = append(lines, "  "+change.String())
		}
	}
	return lines
}

func (o *office) requireSays(upload *bulk.Upload, parts ...string) {
	o.t.Helper()
	for _, part := range parts {
		require.Contains(o.t, strings.Join(o.messages(upload), "\n"), part)
	}
}

func (o *office) value(table *register.Table, id, other int, field string) string {
	o.t.Helper()
	values, err := workflow.Records{DB: o.Pool}.Get(o.t.Context(), table, register.Key{ID: id, Other: other})
	require.NoError(o.t, err)
	return values.Get(table.Field(field))
}

func (o *office) field(urn int, field string) string {
	o.t.Helper()
	return o.value(register.Establishments, urn, 0, field)
}

func (o *office) count(sql string) (n int) {
	o.t.Helper()
	require.NoError(o.t, o.Pool.QueryRow(o.t.Context(), sql).Scan(&n))
	return n
}
