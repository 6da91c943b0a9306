package partners_test

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/cli"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

func TestEachListenerHasOnlyItsOwnRoutesAndPowers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	addrs := []string{testenv.FreeAddr(t), testenv.FreeAddr(t), testenv.FreeAddr(t)}
	ctx, stop := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		code := cli.Run(ctx, []string{
			"--database-url", w.Config.DatabaseURL, "--redis-url=", "--data-dir", w.Config.DataDir,
			"serve", "--no-workers", "--addr", addrs[0], "--partner-addr", addrs[1], "--admin-addr", addrs[2],
		}, stdout, io.Discard)
		_ = stdout.Close()
		status <- code
	}()
	require.True(t, bufio.NewScanner(printed).Scan())
	go func() { _, _ = io.Copy(io.Discard, printed) }()

	// onEach asks the public, partner and administrative listeners in turn.
	onEach := func(client *apptest.Client, ask func(*apptest.Client) any) (answers []any) {
		for _, addr := range addrs {
			at := *client
			at.URL = "http://" + addr
			answers = append(answers, ask(&at))
		}
		return answers
	}
	for path, want := range map[string][]any{
		"/readyz": {200, 200, 200}, "/graphql?query={revision}": {200, 200, 200},
		"/auth/sign-in": {200, 404, 200}, "/metrics": {404, 404, 200},
		"/edubase/schema/service.wsdl": {404, 200, 404}, restPath + "openapi.json": {404, 200, 404},
	} {
		require.Equal(t, want, onEach(w.Client, func(c *apptest.Client) any { return c.Send(http.MethodGet, path, nil).Status }), path)
	}

	groups := func(c *apptest.Client) any {
		reply := c.Post(`{ viewer { scopes { group } } }`, nil)
		return reply.ErrorCode() + reply.Get("data.viewer.scopes.#.group").Raw
	}
	staff := authtest.NewUser(t, w.Pool, "staff@example.org", auth.Scope{Group: auth.BackOffice}, auth.Scope{Group: auth.DfEAcademies})
	require.Equal(t, []any{`["dfe-academies"]`, "FORBIDDEN", `["back-office","dfe-academies"]`}, onEach(w.WithToken(staff.Token), groups))
	require.Equal(t, []any{"FORBIDDEN", `["partner"]`, "FORBIDDEN"}, onEach(w.WithToken(w.partner.Token), groups))

	stop()
	require.Zero(t, <-status)
}
