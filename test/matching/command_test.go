package matching_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
)

func TestTheCommandPrintsTheSameRowsWithTheirMatches(t *testing.T) {
	node := start(t)
	local := node.Command("match", fileOf(t, visits), "--fields", "town,Phase of education,statusCode,name")
	require.Zero(t, local.Status, local.Stderr)
	header, _, _ := strings.Cut(local.Stdout, "\n")
	require.Equal(t, "School,Post code,Longitude,Note,match_verdict,match_urn,match_name,match_score,current_urn,match_town,match_phase,match_statusCode", header)
	require.Equal(t, []string{"SURE", "UNSURE", "NONE"}, column(t, local.Stdout, "match_verdict"))
	require.Contains(t, local.Stdout, "\nQuarrendale Primary School,LS6 1AA,-1.5,'=1+1,SURE,100001,Quarrendale Primary School,")
	require.Contains(t, local.Stdout, ",100002,Ashwick,Primary,2\n")
	require.Contains(t, local.Stdout, "\nXyzzy Plugh,,,last,NONE,,,,,,,\n")
	for _, said := range []string{`"School": Name`, `"Post code": Postcode`, `"Note": not used`, "Matching", "1 sure, 1 unsure and 1 not found"} {
		require.Contains(t, local.Stderr, said)
	}

	remote := node.Command("match", fileOf(t, visits), "--fields", "town,phase,statusCode", "--server", node.URL+"/")
	require.Equal(t, local, remote)
	again := node.Command("match", fileOf(t, local.Stdout), "--fields", "town,phase,statusCode", "--server", node.URL+"/graphql")
	require.Equal(t, local.Stdout, again.Stdout, "its own answer is replaced, and is no evidence")
}

func TestTheCommandsFlags(t *testing.T) {
	node := start(t)
	match := func(list string, flags ...string) apptest.Output {
		return node.Command(append([]string{"match", fileOf(t, list), "--server", node.URL}, flags...)...)
	}
	const places = "School,Where\nSt Mary's Primary School,Birchend\n"
	require.Equal(t, []string{"UNSURE"}, column(t, match(places).Stdout, "match_verdict"))
	require.Equal(t, []string{"100004"}, column(t, match(places, "--town", "where").Stdout, "match_urn"))
	require.Contains(t, match(visits, "--postcode", "none").Stderr, `"Post code": not used`)

	today := match("100001\n10000002\n", "--fields", "name,trustName", "--current").Stdout
	require.Equal(t, []string{"100001", "100002"}, column(t, today, "match_urn"))
	require.Equal(t, []string{"Quarrendale Academy", "Quarrendale Academy"}, column(t, today, "current_name"))
	require.Equal(t, []string{"Quarrendale Learning Trust", "Quarrendale Learning Trust"}, column(t, today, "current_trustName"))
	require.Equal(t, []string{"100001"}, column(t, match("Name,Postcode\nQuarrendale Academy,LS6 1AA", "--open-on", "1/9/2015").Stdout, "match_urn"))
	require.Equal(t, []string{"2001"}, column(t, match("Trust\nQuarrendale Learning Trust\n", "--groups").Stdout, "match_uid"))
	require.Equal(t, []string{"'" + hostileName}, column(t, match("URN\n100005\n").Stdout, "match_name"))

	for message, refused := range map[string]apptest.Output{
		`there is no column "Title", only School, Post code`: match(visits, "--name", "Title"),
		`there is no field "colour"; the fields are urn`:     match(visits, "--fields", "colour"),
		`say which does, as in --name "Pupils"`:              match("Pupils,Postcode\n12,LS6 1AA\n"),
		"is --groups right?":                                 match(visits, "--uid", "1"),
		"--as-of":                                            match(visits, "--as-of", "soon"),
		"must begin with http":                               node.Command("match", fileOf(t, visits), "--server", "localhost"),
		"the local register is empty":                        apptest.Start(t).Command("match", fileOf(t, visits)),
	} {
		require.Equal(t, 1, refused.Status, message)
		require.Contains(t, refused.Stderr, message)
		require.Empty(t, refused.Stdout, message)
	}
}

func TestALongListKeepsItsOrder(t *testing.T) {
	node := start(t)
	list := "URN\n" + strings.Repeat("100001\n100003\n199999\n", 400)
	matched := node.Command("match", fileOf(t, list), "--server", node.URL, "--fields", "town").Stdout
	require.Equal(t, strings.Repeat("Ashwick,Elmford,,", 400), strings.Join(column(t, matched, "match_town"), ",")+",")
}
