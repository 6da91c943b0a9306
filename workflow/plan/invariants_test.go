package plan_test

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

func (o *office) requireClosedSchoolsHaveNoTies() {
	require.Empty(o.t, o.rows(`select concat_ws(' ', urn, 'in', uid) from membership join establishment using (urn) where status_code = '2' and left_date is null`))
	require.Empty(o.t, o.rows(`select concat_ws(' ', gid, 'at', urn) from governor join establishment using (urn)
		where status_code = '2' and (is_current or is_upcoming)`))
}

func (o *office) requireTrustSpellsApart() {
	require.Empty(o.t, o.rows(`with spell as (
			select urn, uid, spell, daterange(joined_date, left_date) as days from membership m join establishment_group g using (uid)
			where m.is_public and g.type_code in ('06', '10', '11')
		) select concat_ws(' ', urn, a.uid, a.days, b.uid, b.days) from spell a join spell b using (urn)
		where (a.uid, a.spell) < (b.uid, b.spell) and a.days && b.days`))
}

// requireTotalsEqualRows holds each group's totals, its list, its memberships and the register's own rows to one answer.
func (o *office) requireTotalsEqualRows() {
	groups := o.Query(`{ groups(first: 20) { totalCount nodes { uid memberships { establishment { urn } }
		establishments(first: 30, orderBy: URN) { totalCount totals { count pupils } nodes { urn numberOfPupils status { code } } } } } }`, nil).Get("groups")
	require.Len(o.t, groups.Get("nodes").Array(), int(groups.Get("totalCount").Int()))
	var members []string
	for _, g := range groups.Get("nodes").Array() {
		list, pupils := g.Get("establishments.nodes").Array(), int64(0)
		for _, e := range list {
			require.NotEqual(o.t, register.StatusClosed, e.Get("status.code").String(), g.Raw)
			pupils, members = pupils+e.Get("numberOfPupils").Int(), append(members, fmt.Sprint(g.Get("uid"), " ", e.Get("urn")))
		}
		require.JSONEq(o.t, fmt.Sprintf("[%d, %[1]d, %d]", len(list), pupils), g.Get("establishments.[totalCount,totals.count,totals.pupils]").Raw, g.Raw)
		require.ElementsMatch(o.t, g.Get("establishments.nodes.#.urn").Value(), g.Get("memberships.#.establishment.urn").Value(), g.Raw)
	}
	require.ElementsMatch(o.t, o.rows("select uid || ' ' || urn from membership where is_public and left_date is null"), members)
}

// mirror is a copy of the register that is kept as the manual says, from the feed alone.
type mirror struct {
	revision int64
	records  map[string]map[string]string
}

var mirrored = map[string]*register.Table{
	"ESTABLISHMENT": register.Establishments, "GROUP": register.Groups, "GOVERNOR": register.Governors,
	"MEMBERSHIP": register.Memberships, "LINK": register.Links, "GROUP_LINK": register.GroupLinks,
}

func (m *mirror) follow(o *office) {
	for vars := (apptest.Vars{"since": m.revision}); ; {
		reply := o.Query(`query ($since: Int!, $after: String) { revision changes(sinceRevision: $since, after: $after) { pageInfo { hasNextPage endCursor }
			nodes { kind record urn uid gid linkedUrn linkedUid spell field newValue values { field value } } } }`, vars)
		for _, change := range reply.Get("changes.nodes").Array() {
			if table := mirrored[change.Get("record").String()]; table != nil {
				m.take(o, table, change)
			}
		}
		if vars["after"] = reply.Get("changes.pageInfo.endCursor").String(); !reply.Get("changes.pageInfo.hasNextPage").Bool() {
			m.revision = reply.Get("revision").Int()
			return
		}
	}
}

func (m *mirror) take(o *office, table *register.Table, change gjson.Result) {
	name := mirrorKey(table, func(field *register.Field) string { return change.Get(field.Name).String() })
	kind := change.Get("kind").String()
	require.Equal(o.t, kind != "CREATED", m.records[name] != nil, change.Raw)
	switch value := change.Get("newValue").String(); {
	case kind == "CREATED":
		m.records[name] = map[string]string{}
		for _, held := range change.Get("values").Array() {
			if field := table.Field(held.Get("field").String()); !field.IsKey() {
				m.records[name][field.Name] = held.Get("value").String()
			}
		}
	case kind == "WITHDRAWN":
		delete(m.records, name)
	case value == "":
		delete(m.records[name], change.Get("field").String())
	default:
		m.records[name][change.Get("field").String()] = value
	}
}

func mirrorKey(table *register.Table, get func(*register.Field) string) string {
	parts := []string{table.Name}
	for _, field := range table.Fields[:table.KeyFields] {
		parts = append(parts, cmp.Or(get(field), "0"))
	}
	return strings.Join(parts, " ")
}

func (m *mirror) requireFaithful(o *office) {
	m.follow(o)
	records, public := workflow.Records{DB: o.Pool}, map[string]map[string]string{}
	for _, table := range mirrored {
		var keys []register.Key
		require.NoError(o.t, records.Each(o.t.Context(), table.Fields[:table.KeyFields], func(values register.Values) { keys = append(keys, table.KeyOf(values)) }))
		found, err := records.Public(o.t.Context(), table.Public, keys)
		require.NoError(o.t, err)
		for _, values := range found {
			if table == register.Establishments { // The feed gives the trust that memberships do.
				ties, err := o.Published.Snapshot(o.t.Context()).Ties(table.KeyOf(values).ID)
				require.NoError(o.t, err)
				register.DeriveAffiliations(values, ties)
			}
			fields := map[string]string{}
			for _, field := range table.Public[table.KeyFields:] {
				if values.Get(field) != "" {
					fields[field.Name] = values.Get(field)
				}
			}
			public[mirrorKey(table, values.Get)] = fields
		}
	}
	require.Equal(o.t, public, m.records)
}
