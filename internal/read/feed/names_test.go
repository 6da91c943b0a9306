package feed_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestAGovernorsFormerNamesAreAsPrivateAsThePreviousOnes(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	twoSchools(t, node)
	node.Import(apptest.File(t, "governancealldata20240305.csv", "GID,URN,Role,Title,Forename 1,Surname\n"+
		"7,100001,Governor,Former,Ada,Ashby\n8,100002,Governor,Interim,Bo,Birch\n9,100002,Governor,Latest,Cy,Cole\n"))
	rename := func(name string) int {
		names := fields{}
		for _, field := range register.Governors.Fields {
			if current, ok := strings.CutPrefix(field.Name, "previous"); ok {
				names[strings.ToLower(current[:1])+current[1:]] = name
			}
		}
		require.Len(t, names, 4)
		return node.Apply(apptest.Update(register.Governors, 7, names))
	}
	first := rename("former")
	query := fmt.Sprintf(`{
		changes(filter: {gids: [7]}) { nodes { oldValue newValue oldLabel newLabel values { value } } }
		governor(gid: 7, atRevision: %d) { ...Names } establishment(urn: 100001, atRevision: %[1]d) { governors { ...Names } } }
		fragment Names on Governor { title { code } forename middleName surname }`, first)
	formerSchool := fmt.Sprintf(`{ establishment(urn: 100001, atRevision: %d) { governors { surname } } }`, first)
	require.Contains(t, node.Query(query, nil).Raw, "former")
	node.Apply(apptest.Update(register.Governors, 7, fields{"urn": "100002"}))
	require.Contains(t, node.Query(formerSchool, nil).Raw, "former")

	rename("interim")
	rename("latest")
	answer := node.Query(query, nil)
	require.JSONEq(t, `{"title": {"code": "latest"}, "forename": "latest", "middleName": "latest", "surname": "latest"}`, answer.Get("governor").Raw)
	var views string
	require.NoError(t, node.Pool.QueryRow(t.Context(), `select
		(select string_agg(h::text, '') from gias_sharing.vw_history_public h where record = 'governor') ||
		(select string_agg(v::text, '') from gias_sharing.vw_record_version_public v where record = 'governor')`).Scan(&views))
	for _, public := range []string{answer.Raw, node.Query(formerSchool, nil).Raw, views} {
		require.NotRegexp(t, "(?i)former|interim|Ashby|Ada", public)
	}
}
