package jobs_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/ingest/inbound"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/upstream/dfesignin/dfesignintest"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
	"github.com/gias-register/gias/test/apptest"
)

var accountJob = queue.Request{Job: "account-sync"}

const disabledEmails = "select string_agg(email, ' ' order by email) from accounts where disabled_at is not null"

func disabledUser(id, email string) dfesignintest.User {
	return dfesignintest.User{ID: id, Email: email, Updated: time.Now().Add(-time.Hour)}
}

// withSignIn has accounts for pat and sam, of whom DfE Sign-in has disabled pat.
func withSignIn(t *testing.T, options ...apptest.Option) (node, *dfesignintest.Fake) {
	t.Helper()
	fake := dfesignintest.New(t, disabledUser("A1", "Pat@Example.ORG"))
	n := start(t, append([]apptest.Option{func(config *app.Config) {
		config.SignInAPIURL, config.SignInClientID, config.SignInAPISecret = fake.URL, dfesignintest.ClientID, dfesignintest.Secret
		config.SignInRetryWait = time.Millisecond
	}}, options...)...)
	for _, email := range []string{"pat@example.org", "sam@example.org"} {
		authtest.NewUser(t, n.Pool, email, auth.Scope{Group: auth.Ops})
	}
	return n, fake
}

// addSecondPage puts sam on a second page.
func addSecondPage(fake *dfesignintest.Fake) {
	for i := range 1000 {
		fake.Users = append(fake.Users, disabledUser(fmt.Sprint(i), fmt.Sprintf("user%d@example.org", i)))
	}
	fake.Users = append(fake.Users, disabledUser("B2", "sam@example.org"))
}

func TestAccountSyncDisablesMatchesAndLogsEveryUser(t *testing.T) {
	t.Parallel()
	n, fake := withSignIn(t)
	fake.Users = append(fake.Users, disabledUser("a1", "pat@example.org"), disabledUser("C3", "stranger@example.org"), disabledUser("D4", ""),
		dfesignintest.User{ID: "B2", Email: "sam@example.org", Status: 1, Updated: time.Now()})

	before := n.state()
	require.Equal(t, 1, n.run(queue.Request{Job: "account-sync", DryRun: true}).Counts["disabled"])
	require.Equal(t, before, n.state())

	record := n.run(accountJob)
	require.Equal(t, "pat@example.org", n.text(disabledEmails))
	require.Equal(t, "2", n.text("select count(*) from accounts"))
	const query = `query ($run: ID!) { accountSyncLog(run: $run) { outcome } }`
	log := n.WithToken(authtest.Member(t, n.Pool, auth.BackOffice).Token).Query(query, apptest.Vars{"run": record.ID})
	require.JSONEq(t, `["DISABLED","NO_ACCOUNT","NO_EMAIL"]`, log.Get("accountSyncLog.#.outcome").Raw)
	require.Equal(t, "FORBIDDEN", n.WithToken(authtest.Member(t, n.Pool, auth.Ops).Token).Post(query, apptest.Vars{"run": record.ID}).ErrorCode())

	n.exec("update sign_in_log set logged_at = logged_at - interval '367 days'; update sign_in_pages set fetched_at = fetched_at - interval '367 days'")
	require.Zero(t, n.run(accountJob).Counts["users"])
	require.Equal(t, "0 1", n.text("select (select count(*) from sign_in_log) || ' ' || count(*) from sign_in_pages"))
}

func TestAccountSyncLooksFurtherBackOnRequest(t *testing.T) {
	t.Parallel()
	n, fake := withSignIn(t)
	fake.Users[0].Updated = lastYear
	require.Zero(t, n.run(accountJob).Counts["disabled"])
	n.run(queue.Request{Job: "account-sync", Options: inbound.AccountOptions{Since: lastYear.AddDate(0, 0, -2).Format(time.DateOnly)}})
	require.Equal(t, "pat@example.org", n.text(disabledEmails))
}

func TestAccountSyncActsOnlyOnceEveryPageHasCome(t *testing.T) {
	t.Parallel()
	n, fake := withSignIn(t)
	addSecondPage(fake)

	fake.Fail(1, 7, upstreamtest.Status(http.StatusServiceUnavailable))
	require.Equal(t, queue.Failed, n.try(accountJob).State)
	require.Equal(t, 8, fake.Requests())
	require.Empty(t, n.text(disabledEmails))

	fake.Fail(1, 6, upstreamtest.Status(http.StatusServiceUnavailable))
	require.Equal(t, 1002, n.run(accountJob).Counts["users"])
	require.Equal(t, "pat@example.org sam@example.org", n.text(disabledEmails))
}

func TestAccountSyncOutages(t *testing.T) {
	t.Parallel()
	eachOutage(t, "account-sync", func(t *testing.T, option apptest.Option) (node, *upstreamtest.Server) {
		n, fake := withSignIn(t, option)
		return n, fake.Server
	})
}

func TestAccountSyncFailsAtOnceWithTheWrongSecret(t *testing.T) {
	t.Parallel()
	n, fake := withSignIn(t, func(config *app.Config) { config.SignInAPISecret = "not-the-secret" })
	require.EqualError(t, n.try(accountJob).Err(), "DfE Sign-in refused our credentials with 403 Forbidden")
	require.Equal(t, 1, fake.Requests())
	n.requireNoSecret("not-the-secret")
}

func TestAccountSyncSurvivesAKilledWorker(t *testing.T) {
	t.Parallel()
	n, fake := withSignIn(t)
	addSecondPage(fake)
	n.killWorker(accountJob, hangAt(t, fake.Server, 1),
		"GIAS_SIGN_IN_API_URL="+fake.URL, "GIAS_SIGN_IN_CLIENT_ID="+dfesignintest.ClientID, "GIAS_SIGN_IN_API_SECRET="+dfesignintest.Secret)
	require.Empty(t, n.text(disabledEmails))

	n.takeOver()
	require.Equal(t, "pat@example.org sam@example.org", n.text(disabledEmails))
	require.Equal(t, "1002", n.text("select count(*) from sign_in_log"))
}
