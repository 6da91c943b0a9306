package jobs_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/ingest/inbound"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/companieshouse"
	"github.com/gias-register/gias/internal/upstream/companieshouse/companieshousetest"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
)

var companiesJob = queue.Request{Job: "companies-house"}

func applyDirectly(config *app.Config) { config.CompaniesHouseApply.On = true }

func companyNumber(uid int) string { return fmt.Sprintf("0999%04d", uid) }

// withCompaniesHouse has trusts from 1 up, each of which has been renamed there.
func withCompaniesHouse(t *testing.T, trusts int, options ...apptest.Option) (node, *companieshousetest.Fake) {
	t.Helper()
	fake := companieshousetest.New(t)
	n := start(t, append([]apptest.Option{func(config *app.Config) {
		config.CompaniesHouseURL, config.CompaniesHouseKey = fake.URL, companieshousetest.Key
	}}, options...)...)
	var changes []workflow.Change
	for uid := 1; uid <= trusts; uid++ {
		changes = append(changes, trust(uid, companyNumber(uid), nil))
		fake.Put(companieshouse.Company{Number: companyNumber(uid), Name: fmt.Sprintf("OAK %d TRUST", uid), Status: "active"})
	}
	n.Apply(changes...)
	return n, fake
}

func TestCompaniesHouseFindsRealDifferencesAndClosedTrusts(t *testing.T) {
	t.Parallel()
	n, fake := withCompaniesHouse(t, 0, applyDirectly)
	home := apptest.Fields{"street": "4 Meadow Lane", "locality": "Old Quarter", "town": "Larkfield", "postcode": "ZZ1 2AB", "incorporatedDate": "2016-02-04"}
	n.Apply(trust(1, "09990001", home), trust(2, "09990002", home), trust(3, "09990003", apptest.Fields{"type": "05"}), trust(4, "09990004", nil),
		trust(5, "09990005", apptest.Fields{"status": "CLOSED"}), trust(6, "09990006", apptest.Fields{"type": "01"}), trust(7, "none at all", nil))
	const name = "LARKFIELD  LEARNING TRUST"
	fake.Put(
		companieshouse.Company{Number: "09990001", Name: name, Status: "active", Created: "2016-02-04",
			Address: companieshouse.Address{Premises: "4", Line1: "MEADOW LANE", Postcode: "zz12ab"}},
		companieshouse.Company{Number: "09990002", Name: "OAK TRUST", Status: "active", Created: "2016-02-05",
			Address: companieshouse.Address{Line1: "1 High Street", Town: "Oakton", Postcode: "ZZ9 9ZZ"}},
		companieshouse.Company{Number: "09990003", Name: name, Status: "dissolved", Ceased: "2024-01-02"},
	)

	before := n.state()
	report := reportOf[inbound.CompaniesReport](t, n.run(queue.Request{Job: "companies-house", DryRun: true}))
	require.Equal(t, before, n.state())
	require.Equal(t, []queue.Change{
		{UID: 2, Field: "name", Old: "Larkfield Learning Trust", New: "OAK TRUST"},
		{UID: 2, Field: "incorporatedDate", Old: "2016-02-04", New: "2016-02-05"},
		{UID: 2, Field: "street", Old: "4 Meadow Lane", New: "1 High Street"},
		{UID: 2, Field: "locality", Old: "Old Quarter"},
		{UID: 2, Field: "town", Old: "Larkfield", New: "Oakton"},
		{UID: 2, Field: "postcode", Old: "ZZ1 2AB", New: "ZZ9 9ZZ"},
	}, report.Listed)
	require.Equal(t, []inbound.CompanyNote{{UID: 3, Name: "Larkfield Learning Trust", Number: "09990003", Status: "dissolved", Ceased: "2024-01-02"}}, report.Closed)
	require.Len(t, report.NotFound, 2)

	n.run(companiesJob)
	require.Equal(t, 4, fake.Requests(), "the dry run's profiles are still fresh")
	require.Equal(t, "OAK TRUST", n.Query(`{ group(uid: 2) { name } }`, nil).Get("group.name").String())
	require.Equal(t, register.GroupOpen, n.value(register.GroupField.Status, 3))

	require.Zero(t, reportOf[inbound.CompaniesReport](t, n.run(companiesJob)).Revision)
	require.Equal(t, 8, fake.Requests())
}

func TestCompaniesHouseProposesEachDifferenceOnce(t *testing.T) {
	t.Parallel()
	n, fake := withCompaniesHouse(t, 2)
	owner := authtest.Member(t, n.Pool, "dfe-academies").Context(t)
	waiting := func() []*request.Request {
		page, _, err := n.Requests.List(owner, request.Filter{Queue: request.AwaitingMyDecision}, 10, 0)
		require.NoError(t, err)
		return page
	}

	require.Equal(t, 2, n.runScheduled("companies-house").Counts["submitted"])
	first := waiting()
	require.Len(t, first, 2)
	require.Equal(t, "edubase", first[0].Set.Proposer)
	require.Equal(t, "Larkfield Learning Trust", n.value(register.GroupField.Name, 1))

	outcome, err := n.Requests.Take(owner, request.Step{Selection: request.Selection{IDs: []int64{first[0].ID}}, Event: request.EventReject, Reason: "Not yet"})
	require.NoError(t, err)
	require.Empty(t, outcome.Problems)
	require.Equal(t, 2, n.run(companiesJob).Counts["raisedBefore"])
	require.Len(t, waiting(), 1)

	fake.Put(companieshouse.Company{Number: companyNumber(1), Name: "ASH TRUST"},
		companieshouse.Company{Number: companyNumber(2), Name: strings.Repeat("LONG ", 50)})
	record := n.run(companiesJob)
	require.Equal(t, "ASH TRUST", waiting()[1].NewValue())
	require.Equal(t, 2, reportOf[inbound.CompaniesReport](t, record).Refused[0].UID)
}

func TestCompaniesHouseKeepsWithinItsAllowanceAndHoldsNoWorker(t *testing.T) {
	t.Parallel()
	n, fake := withCompaniesHouse(t, 650, applyDirectly)
	_, err := n.Queue.Enqueue(t.Context(), companiesJob)
	require.NoError(t, err)
	require.NoError(t, n.StartWorkers(t.Context()))
	require.Eventually(t, func() bool {
		return n.text("select state from river_job where kind = 'companies-house' and scheduled_at > now() + interval '4 minutes'") == "scheduled"
	}, 5*time.Minute, 100*time.Millisecond)
	require.Equal(t, 570, fake.Requests())

	other := apptest.Start(t, func(config *app.Config) { *config = n.Config }).WithToken(authtest.Member(t, n.Pool, auth.BackOffice).Token)
	for range 30 {
		other.Query(`{ companies(search: "9990001") { name } }`, nil)
	}
	require.Equal(t, "RATE_LIMITED", other.Post(`{ companies(search: "9990001") { name } }`, nil).ErrorCode())
	require.Equal(t, 600, fake.Requests())

	fake.Leave(0, time.Now()) // The window passes.
	n.exec("update companies_house_calls set free_at = now(); update river_job set state = 'available', scheduled_at = now() where state = 'scheduled'")
	record, err := n.Queue.Follow(t.Context(), 1, nil)
	require.NoError(t, err)
	require.NoError(t, record.Err())
	require.Equal(t, 650+30, fake.Requests())
	require.Equal(t, "OAK 650 TRUST", n.value(register.GroupField.Name, 650))
}

func TestCompaniesHouseWaitsOutA429(t *testing.T) {
	t.Parallel()
	n, fake := withCompaniesHouse(t, 3, applyDirectly)
	fake.Fail(1, 1, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("X-Ratelimit-Reset", fmt.Sprint(time.Now().Unix()))
		w.WriteHeader(http.StatusTooManyRequests)
	})
	_, err := n.Queue.Enqueue(t.Context(), companiesJob)
	require.NoError(t, err)

	record := n.finishLastRun()

	require.NoError(t, record.Err())
	require.Contains(t, n.attempts(record)[0].Cause, "is spent until")
	require.Equal(t, 4, fake.Requests())
}

func TestCompaniesHouseRetriesOnlyTheCompanyThatFailed(t *testing.T) {
	t.Parallel()
	n, fake := withCompaniesHouse(t, 3, applyDirectly)
	fake.Fail(1, 1, upstreamtest.Status(http.StatusForbidden))
	record := n.run(companiesJob)
	require.Equal(t, "company 09990002: Companies House answered 403 Forbidden", n.attempts(record)[0].Cause)
	require.Equal(t, 4, fake.Requests())
	require.Equal(t, "OAK 2 TRUST", n.value(register.GroupField.Name, 2))
}

func TestCompaniesHouseOutages(t *testing.T) {
	t.Parallel()
	eachOutage(t, "companies-house", func(t *testing.T, option apptest.Option) (node, *upstreamtest.Server) {
		n, fake := withCompaniesHouse(t, 1, applyDirectly, option)
		return n, fake.Server
	})
}

func TestCompaniesHouseFailsAtOnceWithTheWrongKey(t *testing.T) {
	t.Parallel()
	n, fake := withCompaniesHouse(t, 3, func(config *app.Config) { config.CompaniesHouseKey = "not-the-key" })
	require.EqualError(t, n.try(companiesJob).Err(), "Companies House refused our credentials with 401 Unauthorized")
	require.Equal(t, 1, fake.Requests())
	n.requireNoSecret("not-the-key")
}

func TestCompaniesHouseResumesAfterAKilledWorker(t *testing.T) {
	t.Parallel()
	n, fake := withCompaniesHouse(t, 5, applyDirectly)
	n.killWorker(companiesJob, hangAt(t, fake.Server, 3), "GIAS_COMPANIES_HOUSE_URL="+fake.URL, "GIAS_COMPANIES_HOUSE_KEY="+companieshousetest.Key)

	require.Equal(t, 5, n.takeOver().Counts["fetched"])
	require.Equal(t, 6, fake.Requests())
	require.Equal(t, "OAK 1 TRUST", n.value(register.GroupField.Name, 1))
}

func TestOnlyStewardsLookCompaniesUp(t *testing.T) {
	t.Parallel()
	n, fake := withCompaniesHouse(t, 2)
	fake.Put(companieshouse.Company{Number: "SC000123", Name: "ELM TRUST", Status: "dissolved", Created: "2016-02-04"})
	const query = `query ($search: String!) { companies(search: $search) { number isClosed incorporatedDate } }`
	steward := n.WithToken(authtest.Member(t, n.Pool, "dfe-academies").Token)

	require.JSONEq(t, `[{"number":"SC000123","isClosed":true,"incorporatedDate":"2016-02-04"}]`,
		steward.Query(query, apptest.Vars{"search": "sc123"}).Get("companies").Raw)
	require.JSONEq(t, `["09990002"]`, steward.Query(query, apptest.Vars{"search": "oak 2"}).Get("companies.#.number").Raw)
	require.Equal(t, "UNAUTHENTICATED", n.Post(query, apptest.Vars{"search": "oak"}).ErrorCode())
	require.Equal(t, "FORBIDDEN", n.WithToken(authtest.Member(t, n.Pool, auth.Partner).Token).Post(query, apptest.Vars{"search": "oak"}).ErrorCode())
}
