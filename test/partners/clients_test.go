package partners_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/serve/edge"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

// The tests in this file each do what one of the old service's real clients does.

// rowsOf reads a file by its headings, as those clients do.
func rowsOf(t *testing.T, file string) (rows []fields) {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(file))
	reader.FieldsPerRecord = -1
	lines, err := reader.ReadAll()
	require.NoError(t, err)
	for _, line := range lines[1:] {
		row := fields{}
		for i, cell := range line {
			row[lines[0][i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}

// asDeployed puts back the limits that other tests lift.
func asDeployed(config *app.Config) {
	var defaults app.Config
	if err := kong.ApplyDefaults(&defaults); err != nil {
		panic(err)
	}
	config.RateLimit = defaults.RateLimit
}

// patientClock passes only while a node waits.
type patientClock struct{ waited atomic.Int64 }

func (c *patientClock) use(config *app.Config) {
	start := time.Now()
	config.Now = func() time.Time { return start.Add(time.Duration(c.waited.Load())) }
	config.After = func(d time.Duration) <-chan time.Time {
		c.waited.Add(int64(d))
		return time.After(0)
	}
}

func TestAClientThatNeverPausesGetsEveryPage(t *testing.T) {
	t.Parallel()
	var clock patientClock
	w := newWorld(t, asDeployed, clock.use)
	const pages, withinQuota = 506, 200
	for page := range pages {
		reply := w.soap(fmt.Sprintf(`<ws:FindEstablishments><ws:Filter><dt:Page>%d</dt:Page></ws:Filter></ws:FindEstablishments>`, page))
		require.Equal(t, http.StatusOK, reply.Status, "page %d: %s", page, reply.Body)
	}
	require.InDelta(t, (pages-withinQuota)*time.Minute/withinQuota, clock.waited.Load(), float64(time.Second), "it is held to its quota's rate")
}

func TestCallsThatArriveTogetherAreHeldInTurnAcrossNodes(t *testing.T) {
	t.Parallel()
	var waits []time.Duration
	w := newWorld(t, func(config *app.Config) {
		config.RedisURL = testenv.Redis(t).URL
		config.After = func(d time.Duration) <-chan time.Time {
			waits = append(waits, d)
			return time.After(0)
		}
	})
	w.run("partner", "set", "--email", w.partner.Email, "--quota", "1000")
	for range 10 {
		require.Equal(t, http.StatusOK, w.soap(getLarkfield).Status)
	}
	require.Empty(t, waits)
	for strings.Contains(w.soap(getLarkfield).Body, "GetEstablishmentResponse") {
		require.Less(t, len(waits), 20, "a client cannot borrow without end")
	}
	require.Equal(t, 6*time.Second, waits[0])
	require.Greater(t, waits[len(waits)-1], waits[0])
}

func TestAnExtractMayTakeLongerThanAnAnswer(t *testing.T) {
	t.Parallel()
	const answerTime = 3 * time.Second
	w := newWorld(t)
	w.defineExtract()
	w.Node = apptest.Start(t, apptest.Beside(w.Node), func(config *app.Config) {
		config.Limits = edge.DefaultLimits
		config.Limits.AnswerTime = answerTime
	})
	busy, err := w.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = busy.Exec(t.Context(), "lock table extract_definitions")
	require.NoError(t, err)
	time.AfterFunc(answerTime+time.Second/2, func() { _ = busy.Rollback(t.Context()) })
	require.Contains(t, w.download(`<ws:GetExtract><ws:Id>4711</ws:Id></ws:GetExtract>`)["larkshire.csv"], "199901")
}

func TestAnAdapterFindsAGroupsAddressUnderEitherHeading(t *testing.T) {
	t.Parallel()
	w := newWorld(t, asDeployed)
	w.defineExtract()
	w.Apply(apptest.Create(register.Groups, 99899, fields{
		"name": "Meadow Trust", "street": "4 Meadow Lane", "locality": "Northside", "address3": "Block A", "town": "Larkfield", "postcode": "ZZ1 2AB",
	}))
	for _, call := range []string{`<ws:GetExtract><ws:Id>4711</ws:Id></ws:GetExtract>`, `<ws:GetGroupExtract/>`} {
		group := rowsOf(t, w.download(call)["groups.csv"])[0]
		for _, prefix := range []string{"Group ", "Group Contact "} {
			require.Contains(t, group, prefix+"County")
			require.Equal(t, []string{"4 Meadow Lane", "Northside", "Block A", "Larkfield", "ZZ1 2AB"},
				[]string{group[prefix+"Street"], group[prefix+"Locality"], group[prefix+"Address 3"], group[prefix+"Town"], group[prefix+"Postcode"]})
		}
	}
}

func TestTheOldFrontEndFindsASchoolByItsNumbers(t *testing.T) {
	t.Parallel()
	w := newWorld(t, asDeployed)
	site := w.rest().WithHeader("sa_user_id", "").WithHeader("X-Source-IP", "192.0.2.1")
	authority := site.Send(http.MethodGet, restPath+"lookup/local-authorities", nil).Get(`#(code=="202").id`).Raw
	for filters, want := range map[string]string{
		`"UKPRN":"10099901","establishmentNumber":null,"localAuthorityIds":[]`:            "[199901]",
		`"UKPRN":null,"establishmentNumber":"17","localAuthorityIds":[` + authority + `]`: "[199902]",
	} {
		reply := site.Send(http.MethodPost, restPath+"establishment/search", []byte(`{"skip":0,"take":50,"text":null,"filters":{"typeIds":[],`+filters+`}}`))
		require.Equal(t, want, reply.Get("items.#.urn").Raw, reply.Body)
	}
}

func TestTheZipsOfSOAPImportAsTheSameRecords(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.defineExtract()
	w.Apply(apptest.Update(register.Groups, 99901, fields{"street": "4 Meadow Lane"}))
	const query = `{ group(uid: 99901) { name isOpen type { code } companiesHouseNumber ukprn address { street } }
		establishment(urn: 199901) { name memberships { joinedDate group { uid } } links { type { name } establishment { urn } } } }`
	copied := newEmptyWorld(t)
	for _, call := range []string{getExtract, `<ws:GetGroupExtract/>`} {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for name, content := range w.download(call) {
			member, err := archive.Create(name)
			require.NoError(t, err)
			_, err = member.Write([]byte(content))
			require.NoError(t, err)
		}
		require.NoError(t, archive.Close())
		require.NotContains(t, copied.Import(apptest.File(t, "extract.zip", packed.String())).Stderr, "warning")
		require.JSONEq(t, w.Query(query, nil).Raw, copied.Query(query, nil).Raw)
	}
}
