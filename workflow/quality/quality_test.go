package quality_test

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/notify/notifytest"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
)

func school(urn int, kind, status string, more apptest.Fields) workflow.Change {
	fields := apptest.Fields{"name": fmt.Sprint("School ", urn), "type": kind, "status": status, "easting": "400000", "northing": "300000"}
	maps.Copy(fields, more)
	return apptest.Create(register.Establishments, urn, fields)
}

func findings(client *apptest.Client, owner any) (lines []string) {
	data := client.Query(`query($owner: String) { dataQuality(owner: $owner) { findings { kind urn uid owner } } }`, apptest.Vars{"owner": owner})
	for _, f := range data.Get("dataQuality.findings").Array() {
		lines = append(lines, fmt.Sprint(f.Get("kind"), " ", f.Get("urn").Int()+f.Get("uid").Int(), " ", f.Get("owner")))
	}
	return lines
}

func TestAMergerCanCloseACircle(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	link := func(from, to int, kind string) workflow.Change {
		return apptest.Relate(register.Links, from, to, apptest.Fields{"type": kind, "establishedDate": "2014-09-01"})
	}
	node.Apply(
		school(1, "11", "2", apptest.Fields{"closeDate": "2014-08-31"}), school(2, "11", "1", nil), school(3, "11", "1", nil),
		link(1, 2, "2K"), link(2, 1, "2K"), link(2, 3, "2"), link(3, 2, "1"))
	backOffice := node.WithToken(authtest.Member(t, node.Pool, auth.BackOffice).Token)
	require.Empty(t, findings(backOffice, nil), "a merger's link at both ends is no circle")

	node.Apply(link(3, 1, "2"), link(1, 3, "1"))
	circle := findings(backOffice, nil)
	require.Len(t, circle, 6)
	require.Contains(t, circle, "CIRCULAR_LINK 1 dfe-independent")
}

func TestEachOwnerSeesWhatNeedsItsAttention(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	link := func(from, to int, kind string) workflow.Change {
		return apptest.Relate(register.Links, from, to, apptest.Fields{"type": kind})
	}
	group := func(uid int, kind string) workflow.Change {
		return apptest.Create(register.Groups, uid, apptest.Fields{"name": "Group", "type": kind, "status": "OPEN"})
	}
	holder := func(gid int, body, id, role, ends string) workflow.Change {
		return apptest.Create(register.Governors, gid, apptest.Fields{body: id, "role": role, "termEndDate": ends})
	}
	node.Apply(
		school(1, "01", "1", apptest.Fields{"easting": "", "ukprn": "10000001"}), school(2, "34", "1", apptest.Fields{"ukprn": "10000001"}),
		school(3, "01", "1", nil), school(4, "11", "2", apptest.Fields{"easting": "", "ukprn": "10000001"}), school(5, "11", "2", nil), school(6, "11", "2", nil),
		school(7, "37", "1", apptest.Fields{"easting": ""}),
		link(4, 5, "2"), link(5, 4, "1"), link(5, 6, "2"), link(6, 5, "1"), link(4, 6, "1"), link(6, 2, "2"), link(2, 6, "1"),
		group(51, "06"), group(52, "06"), group(53, "01"),
		apptest.Relate(register.Memberships, 2, 51, nil), apptest.Relate(register.Memberships, 3, 53, nil),
		holder(1, "urn", "1", "1", "2001-01-01"), holder(2, "uid", "53", "1", ""), holder(3, "uid", "51", "3", ""), holder(4, "uid", "51", "6", ""))

	backOffice := node.WithToken(authtest.Member(t, node.Pool, auth.BackOffice).Token)
	require.Equal(t, []string{
		"MISSING_LOCATION 1 local-authority", "DUPLICATE_UKPRN 1 local-authority", "DUPLICATE_UKPRN 2 dfe-academies", "ONE_WAY_LINK 4 dfe-independent",
		"CIRCULAR_LINK 4 dfe-independent", "CIRCULAR_LINK 4 dfe-independent", "CIRCULAR_LINK 5 dfe-independent", "CIRCULAR_LINK 5 dfe-independent", "CIRCULAR_LINK 6 dfe-independent",
		"VACANT_ROLE 1 dfe-maintained", "VACANT_ROLE 51 dfe-academies", "EMPTY_TRUST 52 dfe-academies",
	}, findings(backOffice, nil))
	require.Equal(t, []string{"VACANT_ROLE 1 dfe-maintained"}, findings(backOffice, "dfe-maintained"))
	trust := node.WithToken(authtest.NewUser(t, node.Pool, "trust@example.org", auth.Scope{Group: auth.Trust, UID: 51}).Token)
	require.Equal(t, []string{"DUPLICATE_UKPRN 2 dfe-academies", "VACANT_ROLE 51 dfe-academies"}, findings(trust, nil))
	require.Empty(t, findings(trust, "dfe-independent"))
	require.Equal(t, "UNAUTHENTICATED", node.Post(`{ dataQuality { totalCount } }`, nil).ErrorCode())

	node.Apply(holder(5, "uid", "51", "7", ""))
	require.Equal(t, []string{"DUPLICATE_UKPRN 2 dfe-academies"}, findings(trust, nil))
}

func TestOverdueConfirmationsBringAReminderUntilTheyAreMade(t *testing.T) {
	t.Parallel()
	var days atomic.Int64
	mail := notifytest.NewServer(t)
	node := apptest.Start(t, func(config *app.Config) {
		config.Notify, config.Now = mail.Config(), func() time.Time { return time.Now().AddDate(0, 0, int(days.Load())) }
	})
	node.Apply(school(100001, "01", "1", nil))
	head := authtest.NewUser(t, node.Pool, "head@example.org", auth.Scope{Group: auth.School, URN: 100001})
	client := node.WithToken(head.Token)
	requireOn := func(day int64, states string, reminders int) {
		t.Helper()
		days.Store(day)
		require.JSONEq(t, states, client.Query(`{ detailsConfirmations { state } }`, nil).Get("detailsConfirmations.#.state").Raw)
		sent, err := node.Quality.Remind(t.Context())
		require.NoError(t, err)
		require.Equal(t, reminders, sent)
	}
	requireOn(28, `["UP_TO_DATE", "UP_TO_DATE"]`, 0)
	requireOn(31, `["DUE", "DUE"]`, 1)
	requireOn(32, `["DUE", "DUE"]`, 0)

	_, err := node.Requests.Propose(head.Context(t), request.Proposal{Changes: []workflow.Change{workflow.Set(register.Key{ID: 100001}, register.Establishments.Field("telephone"), "01632960001")}})
	require.NoError(t, err)
	requireOn(61, `["UP_TO_DATE", "URGENT"]`, 1)

	manual, err := os.ReadFile("../../docs/data-quality.md")
	require.NoError(t, err)
	for _, example := range regexp.MustCompile("(?s)```graphql\n(.*?)```").FindAllSubmatch(manual, -1) {
		client.Query(string(example[1]), nil)
	}
	require.Equal(t, string(register.Today(node.Config.Now())), client.Query(`{ establishment(urn: 100001) { lastChangedDate } }`, nil).Get("establishment.lastChangedDate").String())
	requireOn(80, `["UP_TO_DATE", "UP_TO_DATE"]`, 0)
	refused := client.Query(`mutation { confirmDetails(organisation: "urn:100002") { userErrors { code } } }`, nil)
	require.Equal(t, "FORBIDDEN", refused.Get("confirmDetails.userErrors.0.code").String())

	require.NoError(t, node.StartWorkers(t.Context()))
	require.Contains(t, (<-mail.Sent).Body, "governance")
}
