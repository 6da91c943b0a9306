package graph_test

import (
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestCommandsMakeAnAccountThatWorksUntilItIsDisabled(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	run := func(line string) string {
		t.Helper()
		output := node.Command(strings.Fields(line)...)
		require.Zero(t, output.Status, output.Stderr)
		return output.Stdout
	}
	node.Import(apptest.File(t, "schools.csv", "URN,EstablishmentName,LA (code),LA (name)\n100001,Oak School,201,Larkshire\n"))
	for range 2 {
		run("user add --email Head@example.org --name Pat --group school --urn 100001")
	}
	require.Contains(t, node.Command("user", "add", "--email", "head@example.org", "--group", "ops").Stderr, "already an account")
	run("user rename --email head@example.org --name Sam")
	require.Contains(t, run("user grant --email head@example.org --group local-authority --la 201"), "local-authority (LA 201), school (URN 100001)")
	require.Contains(t, node.Command("user", "add", "--email", "a@example.org", "--group", "trust").Stderr, "needs a group UID")

	token := run("token create --email head@example.org")
	require.Regexp(t, `^gias_\w+\n$`, token)
	head := apptest.Start(t, apptest.Beside(node)).WithToken(strings.TrimSpace(token))
	require.JSONEq(t,
		`{"email":"head@example.org","name":"Sam","scopes":[{"group":"local-authority","urn":null},{"group":"school","urn":100001}]}`,
		head.Query(`{ viewer { email name scopes { group urn } } }`, nil).Get("viewer").Raw)
	require.Equal(t, "null", head.WithHeader("Authorization", "").Query(`{ viewer { email scopes { group urn } } }`, nil).Get("viewer").Raw)

	require.Contains(t, run("token list --email head@example.org"), "active")
	require.Contains(t, run("user link --email head@example.org"), "/auth/link?token=gias_")
	run("user disable --email head@example.org --reason retired")
	require.Equal(t, "UNAUTHENTICATED", head.Post(`{ revision }`, nil).ErrorCode())
	require.Contains(t, run("user list"), "disabled")
	require.Contains(t, run("user activity"), "retired")
}

func TestBackOfficeManagesAccountsByMutation(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	office := node.WithToken(authtest.Member(t, node.Pool, auth.BackOffice).Token)
	node.Apply(apptest.Create(register.Groups, 7, apptest.Fields{"name": "Oak Trust", "type": "06", "status": register.GroupOpen}))
	const grant = `mutation($scope: ScopeInput!) {
		grantScope(email: "dio@example.org", scope: $scope) { account { email } userErrors { code field } } }`
	scope := apptest.Vars{"scope": apptest.Vars{"group": "diocese", "uid": 7, "urn": nil}}

	require.Equal(t, "UNAUTHENTICATED", node.Post(grant, scope).ErrorCode())
	require.JSONEq(t, `{"account":null,"userErrors":[{"code":"BAD_USER_INPUT","field":"group"}]}`, office.Query(grant, scope).Get("grantScope").Raw)
	office.Query(`mutation { saveUserGroup(code: "diocese", name: "Diocese", scopeKind: GROUP) { userGroup { code } } }`, nil)
	require.Equal(t, "dio@example.org", office.Query(grant, scope).Get("grantScope.account.email").String())

	issued := office.Query(`mutation { createToken(email: "dio@example.org") { secret token { id } } }`, nil).Get("createToken")
	diocese := node.WithToken(issued.Get("secret").String())
	require.Equal(t, "FORBIDDEN", diocese.Query(grant, scope).Get("grantScope.userErrors.0.code").String())
	require.Equal(t, "FORBIDDEN", diocese.Post(`{ accounts { nodes { email } } }`, nil).ErrorCode())
	for _, days := range []int{0, -1, 3651, 213504} {
		refused := diocese.Query(`mutation($days: Int!) { createToken(days: $days) { userErrors { field } } }`, apptest.Vars{"days": days})
		require.Equal(t, "days", refused.Get("createToken.userErrors.0.field").String())
	}

	const page = `query($after: String) { accounts(first: 1, after: $after) { nodes { email } pageInfo { hasNextPage endCursor } } }`
	first := office.Query(page, nil).Get("accounts.pageInfo")
	require.True(t, first.Get("hasNextPage").Bool())
	require.Equal(t, "dio@example.org", office.Query(page, apptest.Vars{"after": first.Get("endCursor").String()}).Get("accounts.nodes.0.email").String())

	office.Query(`mutation($id: ID!) { revokeToken(id: $id) { token { isActive } } }`, apptest.Vars{"id": issued.Get("token.id").String()})
	require.Equal(t, 401, diocese.Post(`{ revision }`, nil).Status)
	require.Equal(t, "token.revoke", office.Query(`{ userActivity(first: 1) { nodes { action } } }`, nil).Get("userActivity.nodes.0.action").String())
}

func TestAddingAnAccountOrAGroupNeverEditsOne(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	office := node.WithToken(authtest.Member(t, node.Pool, auth.BackOffice).Token)
	const pat = `email: "pat@example.org"`
	for _, step := range []struct{ mutation, refusal string }{
		{`addAccount(` + pat + `, name: "Pat", scope: {group: "partner"})`, ""},
		{`addAccount(` + pat + `, name: "Pat", scope: {group: "partner"})`, ""},
		{`addAccount(email: " PAT@example.org", name: "Pat", scope: {group: "ops"})`, "CONFLICT"},
		{`addAccount(` + pat + `, name: "Sam", scope: {group: "partner"})`, "CONFLICT"},
		{`grantScope(` + pat + `, name: "Sam", scope: {group: "ops"})`, "CONFLICT"},
		{`renameAccount(` + pat + `, name: "Pat Elm", expectedName: "Pat")`, ""},
		{`renameAccount(` + pat + `, name: "Pat Ash", expectedName: "Pat")`, "CONFLICT"},
		{`setAccountLimits(` + pat + `, quota: 500, expected: {})`, ""},
		{`setAccountLimits(` + pat + `, quota: 0, registeredOnly: true, expected: {})`, "CONFLICT"},
		{`disableAccount(` + pat + `, reason: "Token leaked")`, ""},
		{`addAccount(` + pat + `, scope: {group: "partner"})`, "CONFLICT"},
		{`enableAccount(` + pat + `, expectedReason: "On leave")`, "CONFLICT"},
		{`saveUserGroup(code: "ops", name: "Opticians")`, "CONFLICT"},
		{`saveUserGroup(code: "audit", name: "Audit", expectedName: "Auditors")`, "BAD_USER_INPUT"},
		{`saveUserGroup(code: "audit", name: "Auditors")`, ""},
		{`saveUserGroup(code: "audit", name: "Auditors")`, ""},
		{`saveUserGroup(code: "audit", name: "Audit team", expectedName: "Auditors")`, ""},
		{`saveUserGroup(code: "audit", name: "Audit unit", expectedName: "Auditors")`, "CONFLICT"},
	} {
		done := office.Query(`mutation { done: `+step.mutation+` { userErrors { code } } }`, nil)
		require.Equal(t, step.refusal, done.Get("done.userErrors.0.code").String(), step.mutation)
	}

	found := office.Query(`{ account(`+pat+`) { name isDisabled ownQuota registeredOnly scopes { group } } userGroups { code name } }`, nil)
	require.JSONEq(t, `{"name":"Pat Elm","isDisabled":true,"ownQuota":500,"registeredOnly":false,"scopes":[{"group":"partner"}]}`, found.Get("account").Raw)
	require.Equal(t, "Audit team", found.Get(`userGroups.#(code=="audit").name`).String())
	require.NotContains(t, found.Raw, "Opticians")
}

func TestASocketFollowsItsAccount(t *testing.T) {
	t.Parallel()
	node, ctx := apptest.Start(t), authtest.Operator(t)
	user := authtest.NewUser(t, node.Pool, "both@example.org", auth.Scope{Group: auth.Ops}, auth.Scope{Group: auth.BackOffice})
	socket, _, err := websocket.Dial(ctx, node.URL+"/graphql", &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}}) //nolint:bodyclose // The socket owns it.
	require.NoError(t, err)
	defer func() { _ = socket.CloseNow() }()
	ask := func(message, until string) gjson.Result {
		t.Helper()
		require.NoError(t, socket.Write(ctx, websocket.MessageText, []byte(message)))
		for {
			_, reply, err := socket.Read(ctx)
			require.NoError(t, err)
			if gjson.GetBytes(reply, "type").String() == until {
				return gjson.ParseBytes(reply)
			}
		}
	}
	scopes := func(id string) string {
		t.Helper()
		query := `{"id":"` + id + `","type":"subscribe","payload":{"query":"{ viewer { scopes { group } } }"}}`
		return ask(query, "next").Get("payload.data.viewer.scopes.#.group").Raw
	}
	ask(`{"type":"connection_init","payload":{"Authorization":"Bearer `+user.Token+`"}}`, "connection_ack")
	require.JSONEq(t, `["back-office","ops"]`, scopes("1"))

	_, err = node.Auth.RemoveScope(ctx, user.Email, auth.Scope{Group: auth.BackOffice})
	require.NoError(t, err)
	require.JSONEq(t, `["ops"]`, scopes("2"))

	_, err = node.Auth.Disable(ctx, user.Email, "")
	require.NoError(t, err)
	for err == nil {
		_, _, err = socket.Read(ctx)
	}
	require.NotEqual(t, websocket.StatusCode(-1), websocket.CloseStatus(err), "the server closes the socket")
}
