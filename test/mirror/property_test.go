package mirror_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/cli/demo"
	"github.com/gias-register/gias/internal/mirror"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

var (
	seed   = flag.Uint64("seed", 1, "chooses the changes and filters of the property test")
	rounds = flag.Int("rounds", 4, "how many snapshots the property test reaches")
)

// follow applies the feed to a copy as the manual says to, and returns the revision that it reached.
func (r records) follow(w *world, since int, filter mirror.Filter, pageSize int) int {
	const query = `query($since: Int!, $after: String, $filter: ChangeFilter, $exact: Boolean!, $first: Int!) {
		revision
		changes(sinceRevision: $since, after: $after, filter: $filter, exact: $exact, first: $first) {
			pageInfo { hasNextPage endCursor }
			nodes { kind record key { value } field newValue values { field value } } } }`
	given := struct {
		mirror.Scope

		Records []string `json:"records,omitempty"`
	}{Scope: filter.Scope}
	for kind, name := range tableNames {
		if filter.Tables != nil && (kind == "CODE" || slices.Contains(filter.Tables, name)) {
			given.Records = append(given.Records, kind)
		}
	}
	isWhole := fmt.Sprint(filter) == fmt.Sprint(mirror.Filter{})
	for variables := (vars{"since": since, "filter": given, "exact": !isWhole, "first": pageSize}); ; {
		data := w.Query(query, variables)
		for _, change := range data.Get("changes.nodes").Array() {
			r.apply(change)
		}
		if !data.Get("changes.pageInfo.hasNextPage").Bool() {
			return int(data.Get("revision").Int())
		}
		variables["after"] = data.Get("changes.pageInfo.endCursor").String()
	}
}

func (r records) apply(change gjson.Result) {
	var key []string
	for _, part := range change.Get("key.#.value").Array() {
		key = append(key, part.String())
	}
	name, values := change.Get("record").String()+" "+strings.Join(key, "/"), fields{}
	switch change.Get("kind").String() {
	case "CREATED":
		for _, value := range change.Get("values").Array() {
			values[value.Get("field").String()] = value.Get("value").String()
		}
	case "UPDATED":
		if values = maps.Clone(r[name]); values != nil {
			values[change.Get("field").String()] = change.Get("newValue").String()
			maps.DeleteFunc(values, func(_, value string) bool { return value == "" })
		}
	}
	if r[name] = values; len(values) == 0 {
		delete(r, name)
	}
}

// churn changes a register at random. It keeps to a few authorities and trusts, so that the filters' edges are crossed often.
type churn struct {
	*world

	random *rand.Rand
	office *apptest.Client
	// held is the last snapshot, whose records may have gone since. A change that is refused for that is none.
	held                records
	authorities, trusts []string
	focus               []int
	hidden              []workflow.Change
	serial              int
	applied             map[string]int
}

func pick[T any](c *churn, from []T) T { return from[c.random.IntN(len(from))] }

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// where returns, in a steady order, the records of a kind that have some values.
func (c *churn) where(kind string, values fields) (found []fields) {
	for _, name := range slices.Sorted(maps.Keys(c.held)) {
		has := strings.HasPrefix(name, kind+" ")
		for field, value := range values {
			has = has && c.held[name][field] == value
		}
		if has {
			found = append(found, c.held[name])
		}
	}
	return found
}

func (c *churn) anyOf(kind, key string, values fields) int {
	found := c.where(kind, values)
	if len(found) == 0 {
		return 1
	}
	return number(pick(c, found)[key])
}

func (c *churn) school() int { return pick(c, c.focus) }
func (c *churn) trust() int  { return number(pick(c, c.trusts)) }

func (c *churn) governor() int {
	return c.anyOf("GOVERNOR", "gid", fields{"urn": strconv.Itoa(c.school())})
}

func (c *churn) text() string {
	c.serial++
	return fmt.Sprint("Elm’s \"Reach\" ", c.serial)
}

func (c *churn) hide(hide, show workflow.Change) workflow.Change {
	c.hidden = append(c.hidden, show)
	return hide
}

// edit returns one change that goes straight to the writer, which allows more than a request does.
func (c *churn) edit() workflow.Change {
	school, trust, governor := c.school(), c.trust(), c.governor()
	spell := register.Key{ID: school, Other: trust}
	if spells := c.where("MEMBERSHIP", fields{"urn": strconv.Itoa(school)}); len(spells) > 0 {
		found := pick(c, spells)
		spell = register.Key{ID: school, Other: number(found["uid"]), Spell: number(found["spell"])}
	}
	e, g, p := register.Establishments, register.Groups, register.Governors
	switch c.random.IntN(17) {
	case 0:
		return apptest.Update(e, school, fields{"name": c.text(), "telephone": "", "freeSchoolMealsPercentage": "7.5", "trustName": c.text()})
	case 1, 2:
		return apptest.Update(e, school, fields{"localAuthority": pick(c, c.authorities)})
	case 3:
		return c.hide(apptest.Update(e, school, fields{"status": register.StatusCreatedInError}), apptest.Update(e, school, fields{"status": "1"}))
	case 4:
		return c.hide(apptest.Update(g, trust, fields{"status": register.GroupCreatedInError}), apptest.Update(g, trust, fields{"status": "OPEN"}))
	case 5:
		return c.hide(apptest.Update(p, governor, fields{"termEndDate": "2001-01-01"}), apptest.Update(p, governor, fields{"termEndDate": ""}))
	case 6:
		return apptest.Update(g, trust, fields{"name": c.text(), "type": pick(c, []string{"06", "06", "05", "01"})})
	case 7, 8:
		return apptest.Relate(register.Memberships, school, trust, fields{"joinedDate": fmt.Sprint(2010+c.random.IntN(15), "-09-01")})
	case 9:
		return workflow.Withdraw(register.Memberships, spell)
	case 10:
		return workflow.Set(spell, register.MembershipField.LeftDate, pick(c, []string{"", "2025-08-31"}))
	case 11:
		return apptest.Update(p, governor, pick(c, []fields{{"urn": strconv.Itoa(c.school()), "uid": ""}, {"urn": "", "uid": strconv.Itoa(trust)}}))
	case 12:
		return apptest.Update(p, governor, fields{"surname": c.text(), "appointedDate": "2020-02-02"})
	case 13:
		return apptest.Relate(register.Links, school, c.anyOf("ESTABLISHMENT", "urn", nil), fields{"type": register.LinkSuccessor})
	case 14:
		return workflow.Withdraw(e, register.Key{ID: c.anyOf("ESTABLISHMENT", "urn", fields{"localAuthority": pick(c, c.authorities)})})
	default:
		if len(c.hidden) == 0 {
			return apptest.Update(e, school, fields{"capacity": "1"})
		}
		show := c.hidden[0]
		c.hidden = c.hidden[1:]
		return show
	}
}

func (c *churn) edits() {
	var changes []workflow.Change
	for range 1 + c.random.IntN(3) {
		changes = append(changes, c.edit())
	}
	_, _ = c.Writer.Write(c.t.Context(), workflow.Origin{Source: register.SourceAdministration}, func(set *workflow.ChangeSet) error {
		return set.Apply(c.t.Context(), changes...)
	})
}

func (c *churn) mutate(name, format string, args ...any) {
	c.office.Query(fmt.Sprintf("mutation { %s(%s, options: {acknowledgeWarnings: true}) { revision } }", name, fmt.Sprintf(format, args...)), nil)
}

func (c *churn) restructure() {
	today := register.Today(time.Now())
	maintained := func() int { return c.anyOf("ESTABLISHMENT", "urn", fields{"type": "01", "status": "1"}) }
	academy := func() int { return c.anyOf("ESTABLISHMENT", "urn", fields{"type": "34", "status": "1"}) }
	switch c.random.IntN(5) {
	case 0:
		c.mutate("convertToAcademy", `urn: %d, trustUid: %d, date: %q`, maintained(), c.trust(), today)
	case 1:
		c.mutate("moveAcademyToTrust", `urn: %d, trustUid: %d, date: %q`, academy(), c.trust(), today)
	case 2:
		c.mutate("moveToLocalAuthority", `urns: [%d], localAuthority: %q, date: %q`, maintained(), pick(c, c.authorities), today)
	case 3:
		c.mutate("mergeEstablishments", `leadUrn: %d, urns: [%d], date: %q`, maintained(), maintained(), today)
	default:
		c.mutate("convertToMultiAcademyTrust", `uid: %d, date: %q, copyGovernors: true`, c.anyOf("GROUP", "uid", fields{"type": "10", "status": "OPEN"}), today)
	}
}

func (c *churn) erase() { c.mutate("deleteGovernor", "gid: %d", c.governor()) }

func (c *churn) recode() {
	c.putCode(register.Code{List: register.LocalAuthorities.Name, Code: pick(c, append([]string{strconv.Itoa(990 - c.serial%50)}, c.authorities...)), Name: c.text()})
}

// importDay imports the same invented register as it stood on another day.
func (c *churn) importDay() {
	dir, day := c.t.TempDir(), register.Today(time.Now()).AddDate(-c.random.IntN(8), 0, 0)
	require.NoError(c.t, demo.Write(dir, demo.Options{Seed: 1, Scale: 0.002, Day: day, NoGovernors: true}))
	c.Command("import", "--force", "--overwrite", "--complete", dir)
}

func (c *churn) round() {
	type action struct {
		name string
		do   func()
	}
	actions := slices.Concat(
		slices.Repeat([]action{{"edits", c.edits}}, 16), slices.Repeat([]action{{"structural changes", c.restructure}}, 4),
		[]action{{"erasures", c.erase}, {"codes", c.recode}, {"codes", c.recode}, {"imports", c.importDay}})
	c.random.Shuffle(len(actions), func(i, j int) { actions[i], actions[j] = actions[j], actions[i] })
	for _, action := range actions {
		before := c.Published.Revision()
		action.do()
		if c.CatchUp(); c.Published.Revision() != before {
			c.applied[action.name]++
		}
	}
}

func newChurn(t *testing.T) *churn {
	t.Helper()
	c := &churn{world: &world{Node: apptest.Start(t), t: t}, random: rand.New(rand.NewPCG(*seed, 0)), applied: map[string]int{}}
	c.Import(apptest.DemoFiles(t, 0.002))
	c.office, c.held = c.WithToken(authtest.Member(t, c.Pool, auth.BackOffice).Token), c.publish()
	for len(c.focus) < 8 {
		if urn := c.anyOf("GOVERNOR", "urn", nil); urn != 0 {
			c.focus = append(c.focus, urn)
		}
	}
	for _, urn := range c.focus[:3] {
		c.authorities = append(c.authorities, c.held[fmt.Sprint("ESTABLISHMENT ", urn)]["localAuthority"])
		c.trusts = append(c.trusts, strconv.Itoa(c.anyOf("GROUP", "uid", fields{"type": "06", "status": "OPEN"})))
	}
	return c
}

func TestSnapshotPlusFeedIsTheNextSnapshot(t *testing.T) {
	t.Parallel()
	c := newChurn(t)
	trusts := []int{number(c.trusts[0])}
	filters := []mirror.Filter{
		{},
		{Scope: mirror.Scope{LocalAuthorityCodes: c.authorities[:1]}},
		{Scope: mirror.Scope{TrustUIDs: trusts}},
		{Scope: mirror.Scope{URNs: c.focus[:3], UIDs: trusts}},
		{Scope: mirror.Scope{LocalAuthorityCodes: c.authorities[:2], TrustUIDs: []int{c.trust(), c.trust()}}},
		{Scope: mirror.Scope{LocalAuthorityCodes: c.authorities[1:], UIDs: trusts}},
		{Scope: mirror.Scope{LocalAuthorityCodes: c.authorities[1:2]}, Tables: []string{"governors", "links"}},
	}
	database := c.newPartner()
	log := database.keepLog()
	partners := make([]partner, len(filters))
	for i, filter := range filters {
		partners[i] = *database
		partners[i].Schema, partners[i].Filter = fmt.Sprint("copy", i), filter
		partners[i].once()
	}

	for round := range *rounds {
		last, since := c.held, c.Published.Revision()
		c.round()
		c.held = c.publish()
		for i, filter := range filters {
			want, copied := c.held.narrowed(filter), last.narrowed(filter)
			pageSize := []int{100, 7}[min(i, 1)]
			require.Equal(t, c.Published.Revision(), copied.follow(c.world, since, filter, pageSize))
			requireSame(t, want, copied, "the feed, in round %d, under %+v", round, filter)

			partners[i].once()
			mirrored, _ := partners[i].held()
			requireSame(t, want, mirrored, "the mirror, in round %d, under %+v", round, filter)
		}
	}
	require.Len(t, c.applied, 5, "every kind of change was made")
	require.Equal(t, len(filters), log.count(loaded), "the feed did it, and no reload")
	t.Log(c.applied)
	verified := c.Command("verify")
	require.Zero(t, verified.Status, verified.Stdout+verified.Stderr)
}
