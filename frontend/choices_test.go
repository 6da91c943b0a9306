package frontend_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestBackOfficeOffersANewRoleByPage(t *testing.T) {
	node := start(t)
	client := backOffice(t, node)
	const rule, option = "/admin/rules/governor/rule?field=role&appliesTo=maintained", `<option value="30"`
	const appoint = "/workspace/establishments/100002/appoint"
	added := press(client, "/admin/codes/governor-roles/code", url.Values{"code": {"30"}, "name": {"Associate"}}, "")
	require.Contains(t, added.Body, "Roles at a federation", "the next step is shown")
	require.NotContains(t, get(client, appoint).Body, option)

	save := func(choices ...string) {
		form := url.Values{"version": {formIn(get(client, rule)).Get("version")}, "choices": choices}
		require.Equal(t, http.StatusOK, press(client, rule, form, "save").Status)
	}
	save("2", "30")
	require.Contains(t, get(client, appoint).Body, option)
	require.Contains(t, get(client, "/admin/rules/governor").Body, "Governor; Associate")
	save()
	require.NotContains(t, get(client, appoint).Body, option)
}
