package request_test

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/seal"
)

// dump returns the text of every row in the tables and views of the given schemas, or else of the whole database.
func (o *office) dump(schemas ...string) string {
	o.t.Helper()
	if schemas == nil {
		schemas = []string{"public", "gias_sharing"}
	}
	rows, _ := o.Pool.Query(o.t.Context(), "select format('%I.%I', table_schema, table_name) from information_schema.tables where table_schema = any($1)", schemas)
	relations, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(o.t, err)
	var all strings.Builder
	for _, relation := range relations {
		var text string
		require.NoError(o.t, o.Pool.QueryRow(o.t.Context(), "select coalesce(string_agg(t::text, ''), '') from "+relation+" t").Scan(&text))
		all.WriteString(text)
	}
	return all.String()
}

var markers = map[string]string{
	"birthDate": "1961-02-03", "email": "marker@example.org", "telephone": "01632 960999", "homePostcode": "QQ9 9QQ",
	"previousTitle": "Marker 1", "previousForename": "Marker 2", "previousMiddleName": "Marker 3", "previousSurname": "Marker 4",
}

func (o *office) plantMarkers() {
	var pairs []string
	for _, field := range governors.Fields {
		if field.Private {
			require.Contains(o.t, markers, field.Name)
			pairs = append(pairs, field.Name, markers[field.Name])
		}
	}
	o.propose(o.school, with(edits(governors, larkfieldChair, pairs...), request.Options{IdempotencyKey: "edit"}))
	o.propose(o.school, creation(governors, append(pairs, "urn", "100001", "role", "2", "forename", "Di", "surname", "Dale", "appointedDate", "2030-01-01", "termEndDate", "2034-01-01")...))
	o.propose(o.school, edits(governors, larkfieldChair, "email", "later@example.org"))
	o.CatchUp()
}

func TestPrivateValuesAreNowherePublicAndNowhereInTheClear(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.plantMarkers()
	public := o.dump("gias_sharing") + o.Query(`{ changes { nodes { field oldValue newValue values { field value } } } }`, nil).Raw
	require.Contains(t, public, "Dale")
	for _, secret := range []string{"sealed:", "head@example.org"} {
		require.NotContains(t, public, secret)
	}
	for _, name := range []string{"history { nodes { newValue } }", "changeRequests { totalCount }", "recordAccess(record: {gid: 7}) { name }"} {
		require.Equal(t, "UNAUTHENTICATED", o.Post("{ "+name+" }", nil).ErrorCode())
	}

	const stewards = `{ history(filter: {urn: 100001}) { nodes { oldValue newValue oldLabel newLabel } }
		changeRequests { nodes { oldValue newValue currentValue values { value label } } } recordAccess(record: {gid: 7}) { fields { value label } } }`
	everything, own, councils := o.dump(), o.WithToken(o.school.Token).Query(stewards, nil).Raw, o.WithToken(o.authority.Token).Query(stewards, nil).Raw
	require.Contains(t, councils, "Dale")
	for _, marker := range markers {
		require.NotContains(t, public+everything+councils, marker)
		require.Contains(t, own, marker)
	}
}

func TestTheKeyCanBeRotated(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.plantMarkers()
	nodeWith := func(keys ...string) *apptest.Node {
		return apptest.Start(t, apptest.Beside(o.Node), func(config *app.Config) { config.EncryptionKeys = keys })
	}
	next := seal.NewKey()
	run(authtest.Operator(t), t, nodeWith(next, firstKey), "reseal")
	require.NotContains(t, o.dump(), o.Keyring.Prefix())

	const history = `{ history(filter: {gid: 7, fields: ["email"]}, first: 1) { nodes { oldValue isWithheld } } }`
	require.Equal(t, markers["email"], nodeWith(next).WithToken(o.school.Token).Query(history, nil).Get("history.nodes.0.oldValue").String())

	keyless := nodeWith()
	require.True(t, keyless.WithToken(o.school.Token).Query(history, nil).Get("history.nodes.0.isWithheld").Bool())
	outcome, err := keyless.Requests.Propose(o.trust.Context(t), edits(governors, pooled, "email", "bo@example.org"))
	require.NoError(t, err)
	require.Equal(t, []string{"UNAVAILABLE email"}, faults(outcome))
}
