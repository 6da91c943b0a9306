package partners_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
)

func TestApplicableRolesFollowTheFieldRules(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	roles := func() string {
		return w.rest().Send(http.MethodGet, restPath+"governors?urn=199901", nil).Get("applicableRoles").Raw
	}
	require.JSONEq(t, `[8,9,11,13,17,20]`, roles())
	w.WithToken(authtest.Member(t, w.Pool, auth.BackOffice).Token).Query(`mutation {
		addCode(lookup: "governor-roles", code: "30", name: "Associate Member") { revision }
		saveFieldRule(rule: {record: GOVERNOR, field: "role", appliesTo: "academy-in-multi-academy-trust", choices: ["9", "13", "30"]}) { revision } }`, nil)
	w.CatchUp()
	added := w.rest().Send(http.MethodGet, restPath+"lookup/governor-roles", nil).Get(`#(name=="Associate Member").id`).Raw
	require.JSONEq(t, `[9,13,`+added+`]`, roles())
}
