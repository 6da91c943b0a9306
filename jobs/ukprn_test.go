package jobs_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/ingest/inbound"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/ukrlp"
	"github.com/gias-register/gias/internal/upstream/ukrlp/ukrlptest"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
	"github.com/gias-register/gias/test/apptest"
)

var (
	ukprnJob    = queue.Request{Job: "ukprn"}
	schoolUKPRN = register.EstablishmentField.UKPRN
	lastYear    = time.Now().AddDate(-1, 0, 0)
)

func provider(ukprn, urn int) ukrlptest.Provider {
	return ukrlptest.Provider{UKPRN: ukprn, URN: strconv.Itoa(urn), Updated: lastYear}
}

// withUKRLP has school 100001, which lacks the UKPRN that UKRLP has for it.
func withUKRLP(t *testing.T, options ...apptest.Option) (node, *ukrlptest.Fake) {
	t.Helper()
	fake := ukrlptest.New(t, provider(10000001, 100001))
	n := start(t, append([]apptest.Option{func(config *app.Config) {
		config.UKRLPURL, config.UKRLPStakeholderID = fake.URL, ukrlptest.StakeholderID
	}}, options...)...)
	n.Apply(school(100001, nil))
	return n, fake
}

func TestUKPRNGivesOnlyEligibleRecordsTheirNumbers(t *testing.T) {
	t.Parallel()
	n, fake := withUKRLP(t)
	ineligible := []apptest.Fields{{"type": "30"}, {"status": "2"}, {"status": "4"}, {"status": "6"}, {"status": "8"}, {"status": "10"}}
	for i, fields := range ineligible {
		n.Apply(school(200000+i, fields))
		fake.Put(provider(10002000+i, 200000+i))
	}
	n.Apply(school(100002, apptest.Fields{"ukprn": "10000099", "status": "3"}), school(100003, apptest.Fields{"ukprn": "10000003"}),
		trust(1, "09990001", nil), trust(2, "09990001", apptest.Fields{"status": "CLOSED"}),
		trust(3, "09990001", apptest.Fields{"type": "05"}), trust(4, "SC000004", apptest.Fields{"type": "08"}))
	fake.Put(provider(10000002, 100002),
		ukrlptest.Provider{UKPRN: 10000011, CompanyNumber: "9990001"}, ukrlptest.Provider{UKPRN: 10000014, CompanyNumber: "sc4"})

	before := n.state()
	dry := n.run(queue.Request{Job: "ukprn", DryRun: true})
	require.Contains(t, reportOf[inbound.UKPRNReport](t, dry).Listed, queue.Change{URN: 100002, Field: "ukprn", Old: "10000099", New: "10000002"})
	require.Equal(t, before, n.state())

	n.run(ukprnJob)

	require.Equal(t, ukrlp.Beginning, fake.Since())
	require.EqualValues(t, 10000001, n.Query(`{ establishment(urn: 100001) { ukprn } }`, nil).Get("establishment.ukprn").Int())
	require.Equal(t, "10000002", n.value(schoolUKPRN, 100002))
	require.Equal(t, "10000003", n.value(schoolUKPRN, 100003), "absence clears nothing")
	for i, fields := range ineligible {
		require.Empty(t, n.value(schoolUKPRN, 200000+i), fields)
	}
	for uid, want := range map[int]string{1: "10000011", 2: "", 3: "", 4: "10000014"} {
		require.Equal(t, want, n.value(register.GroupField.UKPRN, uid))
	}
	require.Equal(t, "edubase UKRLP", n.text("select actor || ' ' || source from revision order by revision desc limit 1"))
	require.Equal(t, "4", n.text("select count(*) from change_request where state = 'APPLIED'"))

	again := n.run(ukprnJob)
	require.Zero(t, reportOf[inbound.UKPRNReport](t, again).Revision)
	require.WithinDuration(t, time.Now(), fake.Since(), time.Hour)
	log := n.WithToken(authtest.Member(t, n.Pool, auth.Ops).Token).Query(`{ ukprnLog(scope: GROUPS) { changed cause } }`, nil)
	require.JSONEq(t, `[{"changed":0,"cause":""},{"changed":2,"cause":""}]`, log.Get("ukprnLog").Raw)
}

func TestUKPRNNightlyFillsGapsAndOnlyTheFullCheckUndoesEdits(t *testing.T) {
	t.Parallel()
	n, fake := withUKRLP(t)
	fake.Put(provider(10000002, 100002))
	n.run(ukprnJob)
	n.Apply(school(100002, nil), apptest.Update(register.Establishments, 100001, apptest.Fields{"ukprn": "10000077"}))

	n.run(ukprnJob)
	require.Equal(t, "10000002", n.value(schoolUKPRN, 100002), "its provider has not changed since the last run")
	require.Equal(t, "10000077", n.value(schoolUKPRN, 100001))

	before := n.text("select at from watermarks where name = 'ukprn:ESTABLISHMENTS'")
	held := n.runScheduled("ukprn-full")
	require.Equal(t, queue.Held, held.State)
	require.Contains(t, held.Cause, "would overwrite 1 of 2 records")
	require.Equal(t, before, n.text("select at from watermarks where name = 'ukprn:ESTABLISHMENTS'"))

	n.run(queue.Request{Job: "ukprn", Options: inbound.UKPRNOptions{Full: true, Only: "establishments"}})
	require.Equal(t, "10000001", n.value(schoolUKPRN, 100001))
}

func TestUKPRNReportsASecondClaimUntilOneProviderIsDeactivated(t *testing.T) {
	t.Parallel()
	n, fake := withUKRLP(t)
	n.run(ukprnJob)
	fake.Put(ukrlptest.Provider{UKPRN: 10000002, URN: "100001"})

	report := reportOf[inbound.UKPRNReport](t, n.run(ukprnJob))
	require.Equal(t, []inbound.UKPRNConflict{{URN: 100001, UKPRNs: []int{10000001, 10000002}}}, report.Conflicts)
	require.Equal(t, "10000001", n.value(schoolUKPRN, 100001))

	fake.Put(ukrlptest.Provider{UKPRN: 10000001, URN: "100001", Status: ukrlp.DeactivatedVerified})
	n.run(ukprnJob)
	require.Equal(t, "10000002", n.value(schoolUKPRN, 100001))
}

func TestUKPRNOutages(t *testing.T) {
	t.Parallel()
	eachOutage(t, "ukprn", func(t *testing.T, option apptest.Option) (node, *upstreamtest.Server) {
		n, fake := withUKRLP(t, option)
		return n, fake.Server
	})
}

func TestUKPRNFailsAtOnceForAnUnknownStakeholder(t *testing.T) {
	t.Parallel()
	n, fake := withUKRLP(t, func(config *app.Config) { config.UKRLPStakeholderID = 987654321 })
	require.Equal(t, queue.Failed, n.try(ukprnJob).State)
	require.Equal(t, 1, fake.Requests())
	require.Equal(t, "2", n.text("select count(*) from ukprn_log where cause like '%is not known'"))
	n.requireNoSecret("987654321")
}

func TestUKPRNSurvivesAKilledWorker(t *testing.T) {
	t.Parallel()
	n, fake := withUKRLP(t)
	before := n.state()
	awaitJob, release := n.holdRegister()
	n.killWorker(ukprnJob, awaitJob, "GIAS_UKRLP_URL="+fake.URL, "GIAS_UKRLP_STAKEHOLDER_ID="+strconv.Itoa(ukrlptest.StakeholderID))
	release()
	require.Equal(t, before, n.state())

	n.takeOver()
	require.Equal(t, "10000001", n.value(schoolUKPRN, 100001))
}
