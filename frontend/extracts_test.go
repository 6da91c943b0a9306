package frontend_test

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheExtractFormsOverwriteNothingUnseen(t *testing.T) {
	office := backOffice(t, start(t))
	submit := func(path string, form url.Values, description string) string {
		form.Set("name", "groups")
		form.Set("subject", "GROUPS")
		form.Set("formats", "CSV")
		form.Set("description", description)
		return post(office, path, form).Body
	}
	described := func() string {
		return office.Query(`{ extract(name: "groups") { description } }`, nil).Get("extract.description").String()
	}
	const add, edit = "/admin/new-extract", "/admin/extracts/groups/edit"
	submit(add, formIn(get(office, add)), "First")
	require.Contains(t, submit(add, formIn(get(office, add)), "Second"), "already an extract named groups")
	require.Equal(t, "First", described())

	mine, theirs := formIn(get(office, edit)), formIn(get(office, edit))
	submit(edit, theirs, "Theirs")
	require.Contains(t, submit(edit, mine, "Mine"), "since you read it")
	require.Equal(t, "Theirs", described())
}
