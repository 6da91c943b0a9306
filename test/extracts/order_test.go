package extracts_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestASortedExportKeepsItsPrivateValues(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Apply(
		apptest.Update(register.Establishments, 100002, apptest.Fields{"name": "Yew School", "mainEmail": "yew@example.org"}),
		apptest.Update(register.Establishments, 100003, apptest.Fields{"name": "Ash School", "mainEmail": "ash@example.org"}))
	office := w.signIn("office@example.org", auth.BackOffice)
	path := w.export(office, vars{
		"subject": "ESTABLISHMENTS", "fields": []string{"urn", "mainEmail"}, "establishments": vars{"urns": []int{100002, 100003}}, "orderBy": "NAME",
	})
	require.Equal(t, "URN,MainEmail\n100003,ash@example.org\n100002,yew@example.org\n", download(t, office, path))
}

func TestAnExportWithNoFilterIsSorted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Apply(apptest.Update(register.Groups, 5001, apptest.Fields{"name": "Yew Trust"}))
	path := w.export(w.Client, vars{"subject": "GROUPS", "fields": []string{"name"}, "orderBy": "NAME"})
	require.Equal(t, "Group Name\nSt Mary’s Trust\nYew Trust\n", download(t, w.Client, path))
}
