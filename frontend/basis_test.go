package frontend_test

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/test/apptest"
)

// press sends a page's form with one of its buttons.
func press(client *apptest.Client, path string, form url.Values, action string) apptest.Reply {
	form.Set("action", action)
	return post(client, path, form)
}

func colleagues(t *testing.T, node *apptest.Node) (first, second *apptest.Client) {
	other := authtest.NewUser(t, node.Pool, "colleague@example.org", auth.Scope{Group: auth.BackOffice})
	return backOffice(t, node), node.WithToken(other.Token)
}

func holds(node *apptest.Node, field string) string {
	return node.Query("{ establishment(urn: 100002) { "+field+" } }", nil).Get("establishment." + field).String()
}

func TestAFormShowsAnotherPersonsValueBeforeItReplacesIt(t *testing.T) {
	node := start(t)
	first, second := colleagues(t, node)
	check := func(client *apptest.Client, form url.Values, telephone string) apptest.Reply {
		form.Set("telephone", telephone)
		return press(client, contactForm, form, "check")
	}
	leftOpen := formIn(get(second, contactForm))
	leftUnconfirmed := formIn(check(second, formIn(get(second, contactForm)), "01632 960002"))
	press(first, contactForm, formIn(check(first, formIn(get(first, contactForm)), "01632 960001")), "submit")

	var page apptest.Reply
	for _, page = range []apptest.Reply{check(second, leftOpen, "01632 960002"), press(second, contactForm, leftUnconfirmed, "submit")} {
		require.Equal(t, http.StatusUnprocessableEntity, page.Status)
		require.Contains(t, page.Body, "Telephone has been changed to ‘01632 960001’")
		require.Equal(t, "01632 960002", formIn(page).Get("telephone"))
	}
	require.Equal(t, "01632 960001", holds(node, "telephone"))
	press(second, contactForm, formIn(press(second, contactForm, formIn(page), "check")), "submit")
	require.Equal(t, "01632 960002", holds(node, "telephone"))
}

func TestACheckPageConfirmsOnlyWhatItShowed(t *testing.T) {
	node := start(t)
	first, second := colleagues(t, node)
	const closeForm = "/workspace/establishments/100002/close"
	checked := func(client *apptest.Client, date string) url.Values {
		return formIn(press(client, closeForm, url.Values{"closeDate": {date}}, "check"))
	}
	stale := checked(second, "2099-01-01")
	press(first, closeForm, checked(first, "2098-01-01"), "submit")
	require.Contains(t, press(second, closeForm, stale, "submit").Body, "has changed since you read it")
	require.Equal(t, "2098-01-01", holds(node, "closeDate"))

	unwarned := checked(second, "2099-01-01")
	press(first, closeForm, checked(first, "2097-01-01"), "draft")
	warned := press(second, closeForm, unwarned, "submit")
	require.Contains(t, warned.Body, "This would supersede request")
	require.Equal(t, "2098-01-01", holds(node, "closeDate"))
	press(second, closeForm, formIn(warned), "submit")
	require.Equal(t, "2099-01-01", holds(node, "closeDate"))
}

func TestAnApproverDecidesOnlyWhatTheirPageShowed(t *testing.T) {
	node := start(t)
	approver := backOffice(t, node)
	school := node.WithToken(authtest.NewUser(t, node.Pool, "head@example.org", auth.Scope{Group: auth.School, URN: 100002}).Token)
	school.Query(`mutation { proposeChangeRequests(record: {urn: 100002}, changes: [{field: "capacity", value: "500"}]) { count } }`, nil)
	const story, queue = "/workspace/requests/1", "/workspace/approvals"
	opened := map[string]url.Values{story: formIn(get(approver, story)), queue: formIn(get(approver, queue))}
	approver.Query(`mutation { returnChangeRequests(ids: [1], reason: "Check it.") { count } }`, nil)
	school.Query(`mutation { editChangeRequest(id: 1, changes: [{field: "capacity", value: "5"}]) { count } submitChangeRequests(ids: [1]) { count } }`, nil)

	for path, form := range opened {
		require.Contains(t, press(approver, path, form, "APPROVE").Body, "has been amended since you read it", path)
	}
	require.Empty(t, holds(node, "capacity"))
	press(approver, story, formIn(get(approver, story)), "APPROVE")
	require.Equal(t, "5", holds(node, "capacity"))
}

func TestAdminFormsReplaceOnlyWhatTheyShowed(t *testing.T) {
	node := start(t)
	first, second := colleagues(t, node)
	const code, rule = "/admin/codes/establishment-types/code", "/admin/rules/group/rule?field=town"
	added := press(first, code, url.Values{"code": {"1"}, "name": {"New type"}}, "")
	require.Contains(t, added.Body, "The list has that code already, as 01: Community school")

	for _, c := range []struct{ path, field, theirs, mine string }{{code + "?code=01", "name", "Their name", "My name"}, {rule, "pattern", "Theirs.*", "Mine.*"}} {
		theirs, mine := formIn(get(first, c.path)), formIn(get(second, c.path))
		for _, form := range []url.Values{theirs, mine} {
			maps.DeleteFunc(form, func(name string, _ []string) bool {
				return slices.Contains([]string{"isRetired", "proposers", "approvers", "trusted"}, name) // Boxes that are not ticked.
			})
		}
		theirs.Set("patternHint", c.theirs)
		mine.Set("patternHint", c.mine)
		theirs.Set(c.field, c.theirs)
		mine.Set(c.field, c.mine)
		require.Equal(t, http.StatusOK, press(first, c.path, theirs, "save").Status)
		refused := press(second, c.path, mine, "save")
		require.Equal(t, http.StatusUnprocessableEntity, refused.Status)
		require.Contains(t, refused.Body, c.theirs)
		require.Equal(t, c.mine, formIn(refused).Get(c.field))
		require.Equal(t, c.theirs, formIn(get(first, c.path)).Get(c.field))
	}
}
