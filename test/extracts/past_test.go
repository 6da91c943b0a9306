package extracts_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

func TestAnExportOfThePastIsTheFileThatWasMadeAtTheTime(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	type f = apptest.Fields
	w.Apply(apptest.Update(register.Establishments, 100002, f{"senProvisions": "", "freeSchoolMealsPercentage": "12.5"}))
	partner := w.signIn("partner@example.org", auth.Partner)
	queries := []vars{
		{"subject": "ESTABLISHMENTS"}, {"subject": "ESTABLISHMENTS", "establishments": vars{"groupUids": []int{5001}}},
		{"subject": "GROUPS", "search": "oak"}, {"subject": "MEMBERSHIPS"}, {"subject": "LINKS"}, {"subject": "GROUP_LINKS"},
		{"subject": "MEMBERSHIPS", "fields": []string{"urn", "uid", "isCurrent"}},
		{"subject": "GOVERNORS", "fields": []string{"surname", "role", "establishment.name", "establishment.trustName", "group.name"}},
	}
	var then []string
	for _, query := range queries {
		then = append(then, download(t, partner, w.export(partner, query)))
	}
	at := w.Writer.Now()

	w.wait(48 * time.Hour)
	w.Apply(
		apptest.Update(register.Establishments, 100002, f{"name": "Elm Academy", "capacity": "500"}),
		apptest.Update(register.Establishments, 100004, f{"status": register.StatusOpen}),
		apptest.Update(register.Groups, 5001, f{"name": "Elm Trust"}),
		apptest.Relate(register.Memberships, 100003, 5001, nil),
		workflow.Withdraw(register.Memberships, register.Key{ID: 100002, Other: 5001}),
		workflow.Withdraw(register.GroupLinks, register.Key{ID: 5002, Other: 5001}),
		workflow.Withdraw(register.Links, register.Key{ID: 100001, Other: 100002}),
		apptest.Update(register.Governors, 2, f{"role": "1"}))
	for i, query := range queries {
		require.NotEqual(t, then[i], download(t, partner, w.export(partner, query)), query)
		query["asOf"] = at
		path := w.export(partner, query)
		require.Equal(t, then[i], download(t, partner, path), query)
		require.Contains(t, path, "20260701.utf8.csv")
	}
}

func TestAnErasedGovernorIsInNoExportOfThePast(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	office := w.signIn("office@example.org", auth.BackOffice)
	query := vars{"subject": "GOVERNORS", "fields": []string{"surname"}, "atRevision": w.Published.Revision()}
	w.Apply(apptest.Update(register.Groups, 5001, apptest.Fields{"name": "Elm Trust"}))
	before := w.export(w.Client, query)
	require.Equal(t, "Surname\nElmwick\nOakcombe\n", download(t, w.Client, before))

	erase(t, office, 2)
	require.Equal(t, http.StatusNotFound, get(w.Client, before).Status)
	require.Equal(t, "Surname\nElmwick\n", download(t, w.Client, w.export(w.Client, query)))
}

func TestOnlyPublicRecordsAreExportedAsTheyWere(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	office := w.signIn("office@example.org", auth.BackOffice)
	w.Apply(apptest.Update(register.Groups, 5001, apptest.Fields{"name": "Elm Trust"}))
	for message, query := range map[string]vars{
		"not history":       {"subject": "HISTORY", "atRevision": 1},
		"or private fields": {"subject": "GOVERNORS", "fields": []string{"email"}, "atRevision": 1},
		"the earliest time": {"subject": "GROUPS", "asOf": "2001-01-01T00:00:00Z"},
	} {
		require.Contains(t, office.Query(startExport, vars{"query": query}).Get("startExport.userErrors.0.message").String(), message)
	}
	saved := save(office, vars{"name": "then", "query": vars{"subject": "GROUPS", "atRevision": 1}})
	require.Contains(t, saved.Get("userErrors.0.message").String(), "start an export")
}
