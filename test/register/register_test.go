package register_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

const trustQuery = `{ group(uid: 5143) {
	uid name companiesHouseNumber isOpen governors { gid role { name } forename surname }
	establishments(first: 100) { totalCount nodes {
		urn name numberOfPupils phase { code name } address { town postcode } governors { gid role { name } forename surname } } } } }`

func TestTheFullRegister(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(testenv.Data(t), "register")
	var statements apptest.Statements
	node := apptest.Start(t, apptest.FullRegister(t), statements.Option, apptest.WithoutResponseCache)
	today := register.Today(apptest.RegisterImportedAt)

	t.Run("the largest trust takes few statements", func(t *testing.T) {
		read := func() {
			require.EqualValues(t, 62, node.Query(trustQuery, nil).Get("group.establishments.totalCount").Int())
		}
		require.LessOrEqual(t, statements.During(read), 6)
		require.Zero(t, statements.During(read))
	})

	t.Run("shared identifiers and circular links", func(t *testing.T) {
		data := node.Query(`{
			ukprn: establishmentsByUkprn(ukprn: 10074471) { urn }
			number: establishmentsByDfeNumber(dfeNumber: "2013614") { urn dfeNumber }
			successors: establishmentsByUrn(urns: [121669, 101144]) { currentSuccessors { urn } } }`, nil)
		require.ElementsMatch(t, []any{108386.0, 147135.0}, data.Get("ukprn.#.urn").Value())
		require.JSONEq(t, `[{"urn": 100000, "dfeNumber": "201/3614"}]`, data.Get("number").Raw)
		require.Equal(t, "[141930]", data.Get("successors.0.currentSuccessors.#.urn").Raw)
	})

	t.Run("mergers and closed members", func(t *testing.T) {
		data := node.Query(`{
			establishment(urn: 101276) { currentSuccessors { urn } lineage { date } }
			group(uid: 4100) { memberships { establishment { isOpen } } establishments { totals { pupils } } } }`, nil)
		require.JSONEq(t, `{"currentSuccessors": [{"urn": 101277}], "lineage": [{"date": "2014-09-01"}]}`, data.Get("establishment").Raw)
		require.NotContains(t, data.Get("group.memberships.#.establishment.isOpen").Value(), false)
		require.EqualValues(t, 1674, data.Get("group.establishments.totals.pupils").Int())
	})

	t.Run("establishments, memberships and links", func(t *testing.T) {
		schools := readLines(t, dir+"/edubasealldata*")
		for header := range schools[0].columns {
			carried := func(field *register.Field) bool { return slices.Contains(field.OfficialHeaders(), header) }
			require.True(t, slices.ContainsFunc(register.Establishments.Public, carried), header)
		}
		known := byURN(schools)
		memberships := byURN(readLines(t, dir+"/alllinksdata*"))
		links := byURN(slices.DeleteFunc(readLines(t, dir+"/links_*"), func(l line) bool { return known[l.number("LinkURN")] == nil }))
		relations := "memberships(includeEnded: true) { " + selectAll(register.Memberships) + "} links { " + selectAll(register.Links) + "}"
		fetch(t, node, register.Establishments, schools, relations, func(l line, record object) {
			requireSame(t, register.Establishments, l, record, true)
			requireRelations(t, register.Memberships, memberships[l.number("URN")], record["memberships"])
			requireRelations(t, register.Links, links[l.number("URN")], record["links"])
		})
		require.Len(t, schools, int(node.Query(`{ establishments { totalCount } }`, nil).Get("establishments.totalCount").Int()))
	})

	t.Run("groups", func(t *testing.T) {
		groups := readLines(t, dir+"/allgroupsdata*")
		fetch(t, node, register.Groups, groups, "", func(l line, record object) { requireSame(t, register.Groups, l, record, true) })
		require.Len(t, groups, int(node.Query(`{ groups { totalCount } }`, nil).Get("groups.totalCount").Int()))
	})

	t.Run("governors", func(t *testing.T) {
		fetch(t, node, register.Governors, readLines(t, dir+"/governance*"), "", func(l line, record object) {
			end := register.Date(isoDate(l.get("Date term of office ends/ended")))
			if end != "" && end.AddDate(1, 0, 0) < today {
				require.Nil(t, record, l.cells[0])
				return
			}
			requireSame(t, register.Governors, l, record, true)
			hasBegun := register.Date(isoDate(l.get("Date of appointment"))) <= today
			require.Equal(t, hasBegun && (end == "" || end >= today), record["isCurrent"], l.cells[0])
		})
	})

	t.Run("importing it again changes nothing", func(t *testing.T) {
		require.Contains(t, node.Import(dir, "--complete").Stdout, "Nothing changed.")
	})
}

func TestEachSampleImportsIntoAnEmptyRegister(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(testenv.Data(t), "samples")
	for name, table := range map[string]*register.Table{
		"establishments-2017-120-columns.csv":     register.Establishments,
		"establishments-2018-133-columns.csv":     register.Establishments,
		"establishments-2021-resaved.csv":         register.Establishments,
		"establishments-2024-resaved.csv":         register.Establishments,
		"establishments-2025-135-columns.csv":     register.Establishments,
		"edubaseallchildrencentre20250727.csv.gz": register.Establishments,
		"groups-all-quoted.csv":                   register.Groups,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			node, path := apptest.Start(t), filepath.Join(dir, name)
			output := node.Command("import", path)
			if name == "establishments-2018-133-columns.csv" {
				require.Equal(t, 3, output.Status)
				require.Regexp(t, `refused: \S+, line \d+: the row has 139 fields and the header has 133`, output.Stderr)
			} else {
				require.Zero(t, output.Status, output.Stderr)
			}
			fetch(t, node, table, readLines(t, path), "", func(l line, record object) {
				if len(l.cells) > len(l.columns)+1 {
					require.Nil(t, record, "the shifted row")
					return
				}
				requireSame(t, table, l, record, false)
			})
		})
	}
}

func TestSampleRelationsTakeEffectWhenTheirRecordsArrive(t *testing.T) {
	t.Parallel()
	data := testenv.Data(t)
	for pattern, table := range map[string]*register.Table{"/samples/links_*": register.Links, "/samples/grouplinks_*": register.Memberships} {
		t.Run(table.Name, func(t *testing.T) {
			t.Parallel()
			node, lines := apptest.Start(t), readLines(t, data+pattern)
			paths, _ := filepath.Glob(data + pattern)
			require.Contains(t, node.Import(paths...).Stdout, " "+strconv.Itoa(len(lines))+" ", "every row waits")

			names := "URN,EstablishmentName\n"
			var arriving strings.Builder
			for _, l := range lines {
				fmt.Fprintf(&arriving, "%s,Late\n%s,Late\n", l.get("URN"), l.get("LinkURN", "URN"))
			}
			node.Import(apptest.File(t, "late.csv", names+arriving.String()))

			grouped, field := byURN(lines), map[*register.Table]string{register.Links: "links", register.Memberships: "memberships"}[table]
			fetch(t, node, register.Establishments, lines, field+" { "+selectAll(table)+"}", func(l line, record object) {
				requireRelations(t, table, grouped[l.number("URN")], record[field])
			})
		})
	}
}
