package jobs_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/ingest/geography"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
	"github.com/gias-register/gias/test/apptest"
)

const (
	areaLists = "WD25CD,WD25NM,LAD25CD,LAD25NM,PCON24CD,PCON24NM,LSOA21CD,LSOA21NM,MSOA21CD,MSOA21NM,RUC21CD,RUC21NM\n" +
		"E05000001,North,E06000001,Larkfield,E14000001,Lark North,E01000001,Lark 1A,E02000001,Lark 1,UN1,Urban\n" +
		"E05000002,South,E06000001,Larkfield,E14000002,Lark South,E01000002,Lark 2A,E02000002,Lark 2,RSF1,Rural\n"

	directoryHeader = "pcd7,pcds,doterm,lad25cd,wd25cd,east1m,north1m,pcon24cd,lsoa11cd,ruc11ind,lat,long,lsoa21cd,msoa21cd,ruc21ind\n"
	north           = `"ZZ1 1AA","ZZ1 1AA","","E06000001","E05000001","451200","0206300","E14000001","E01000002","C1",51.753000,-1.259700,"E01000001","E02000001","UN1"` + "\n"
	south           = `"ZZ102AB","ZZ10 2AB","201003","E06000001","E05000002","451900","0200100","E14000002","E01000001","C1",51.7,-1.25,"E01000002","E02000002","RSF1"` + "\n"
	jersey          = `"JE1 0BD","JE1 0BD","","L99999999","L99999999","","","L99999999","L99999999","Z9",99.999999,0.000000,"L99999999","L99999999","Z9"` + "\n"
	directory       = directoryHeader + north + south + jersey
)

var place = register.EstablishmentField

func load(job string, contents ...string) queue.Request {
	request := queue.Request{Job: job}
	for _, content := range contents {
		request.Files = append(request.Files, queue.Upload{Name: "file.csv", Open: func() (io.ReadCloser, error) {
			return io.NopCloser(strings.NewReader(content)), nil
		}})
	}
	return request
}

// withAreas has the lists loaded, and school 100001 in the north but recorded as in the south.
func withAreas(t *testing.T, options ...apptest.Option) node {
	t.Helper()
	n := start(t, options...)
	n.run(load("areas", areaLists))
	n.Apply(school(100001, inTheSouth("ZZ1 1AA")))
	return n
}

func inTheSouth(postcode string) apptest.Fields {
	return apptest.Fields{"postcode": postcode, "ward": "E05000002", "constituency": "E14000002", "easting": "451901", "northing": "200101"}
}

func (n node) areasOf(urn int) string {
	n.t.Helper()
	var codes []string
	for _, field := range []*register.Field{place.District, place.Ward, place.Constituency, place.LSOA, place.MSOA, place.UrbanRural} {
		codes = append(codes, n.value(field, urn))
	}
	return strings.Join(codes, " ")
}

const northAreas = "E06000001 E05000001 E14000001 E01000001 E02000001 UN1"

func TestGeographyPlacesEstablishments(t *testing.T) {
	t.Parallel()
	n := withAreas(t)
	n.Apply(school(100002, inTheSouth("ZZ1 1AA")), school(100003, inTheSouth("JE1 0BD")), school(100004, inTheSouth("YY1 1AA")))
	backOffice := n.WithToken(authtest.Member(t, n.Pool, auth.BackOffice).Token)
	const exclude = `mutation { addConstituencyExclusion(urn: 100002, reason: "Two sites") { userErrors { code } } }`
	require.Equal(t, "FORBIDDEN", n.WithToken(authtest.Member(t, n.Pool, auth.Ops).Token).Query(exclude, nil).Get("*.userErrors.0.code").String())
	backOffice.Query(exclude, nil)
	again := backOffice.Query(strings.Replace(exclude, "Two sites", "Moving soon", 1), nil)
	require.Equal(t, "CONFLICT", again.Get("*.userErrors.0.code").String())
	require.Equal(t, "Two sites", backOffice.Query(`{ constituencyExclusions { reason } }`, nil).Get("constituencyExclusions.0.reason").String())
	require.Equal(t, "CONFLICT", backOffice.Query(strings.Replace(exclude, "Two", "Three", 1), nil).Get("*.userErrors.0.code").String())

	dry, before := load("geography", directory), n.state()
	dry.DryRun = true
	require.Equal(t, 3, n.run(dry).Counts["establishmentsChanged"])
	require.Equal(t, before, n.state())

	n.run(load("geography", directory))
	require.Equal(t, northAreas, n.areasOf(100001))
	require.Equal(t, "451901", n.value(place.Easting, 100001), "the building's location stays")
	require.Equal(t, strings.Replace(northAreas, "E14000001", "E14000002", 1), n.areasOf(100002))
	require.Empty(t, strings.TrimSpace(n.areasOf(100003)), "pseudo-codes are no areas")
	require.Equal(t, "E05000002", n.value(place.Ward, 100004))
	require.Equal(t, "edubase E05000002 E05000001", n.text(`select concat_ws(' ', actor, old_value, new_value)
		from history join revision using (revision) where urn = 100001 and field = 'ward'`))

	before = n.state()
	require.Zero(t, n.run(load("geography", directory)).Counts["postcodesChanged"])
	require.Equal(t, before, n.state())

	backOffice.Query(`mutation { removeConstituencyExclusion(urn: 100002) { userErrors { code } } }`, nil)
	n.run(load("geography", directory))
	require.Equal(t, northAreas, n.areasOf(100002))
}

func TestGeographyLeavesWhatItsFilesDoNotSettle(t *testing.T) {
	t.Parallel()
	n := withAreas(t)
	n.run(load("geography", directory))
	n.Apply(apptest.Update(register.Establishments, 100001, apptest.Fields{"ward": "E05000002"}))

	record := n.run(load("geography", directoryHeader+strings.NewReplacer("E05000001", "E05009999", "UN1", "RSF1").Replace(north)))

	require.Equal(t, &geography.UnknownCodes{Postcodes: 1, Codes: map[string]int{"E05009999": 1}},
		reportOf[geography.DirectoryReport](t, record).UnknownCodes["ward"])
	require.Equal(t, "E05000002 RSF1", n.value(place.Ward, 100001)+" "+n.value(place.UrbanRural, 100001))
	require.Equal(t, "JE1 0BD,ZZ1 1AA E05000001", n.text("select string_agg(concat_ws(' ', postcode, ward_code), ',' order by postcode) from postcodes"))
}

func zipOf(t *testing.T, members map[string]string) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range members {
		member, err := archive.Create(name)
		require.NoError(t, err)
		_, err = io.WriteString(member, content)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return packed.String()
}

func release(t *testing.T) string {
	t.Helper()
	return zipOf(t, map[string]string{
		"Data/ONSPD_NOV_2025_UK.csv":              directory,
		"Data/ONSPD_NOV_2025_UK.txt":              "ZZ1 1AAZZ1  1AA199002",
		"Data/multi_csv/ONSPD_NOV_2025_UK_ZZ.csv": directoryHeader + north + south,
		"Documents/Wards.csv":                     areaLists,
		"Documents/LSOA (2011).csv":               "LSOA11CD,LSOA11NM\nE01000009,Old\n",
		"Documents/Wards.xls":                     "\xd0\xcf\x11\xe0",
	})
}

func TestGeographyReadsFilesAsTheyComeOrAreSaved(t *testing.T) {
	t.Parallel()
	n := withAreas(t)
	n.run(load("geography", directory))
	want := n.state()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = io.WriteString(packer, directory)
	require.NoError(t, packer.Close())
	older := "pcd,oslaua,osward,lsoa11,ru11ind\nZZ1 1AA,E06000001,E05000002,E01000002,C1\n"

	for name, request := range map[string]queue.Request{
		"gzip":           load("geography", packed.String()),
		"joined files":   load("geography", directoryHeader+north+"\ufeff"+directoryHeader+south+jersey),
		"sorted lists":   load("areas", areaLists+"\ufeff"+strings.ReplaceAll(areaLists, "25", "23")),
		"pasted names":   load("areas", strings.ReplaceAll(areaLists, " ", "\u00a0")),
		"published zip":  load("geography", release(t)),
		"its lists":      load("areas", release(t)),
		"with its lists": load("geography", areaLists, directory),
		"older names": load("geography", strings.NewReplacer("pcd7", "pcd", "lad25cd", "oslaua", "wd25cd", "osward", "east1m", "oseast1m",
			"north1m", "osnrth1m", "pcon24cd", "pcon", "lsoa21cd", "lsoa21", "ruc21ind", "ru21ind").Replace(directory)),
		"a later year":       load("geography", strings.ReplaceAll(directory, "25cd", "26CD")),
		"with an older file": load("geography", directory, older),
		"re-saved": load("geography", "\ufeffPostcodes\r\n\r\n"+
			strings.NewReplacer(",", ";", ".", ",", `"0`, "", `"`, "", "\n", "\r\n;;\r\n", "ZZ1 1AA", "zz11aa").Replace(directory)),
	} {
		require.Zero(t, n.run(request).Counts["unknownCodes"], name)
		require.Equal(t, want, n.state(), name)
	}
}

func TestBadGeographyFilesAreRefusedWhole(t *testing.T) {
	t.Parallel()
	n := withAreas(t)
	before := n.state()
	for cause, request := range map[string]queue.Request{
		"file.csv is empty":                         load("geography", ""),
		"a header and no postcodes":                 load("geography", directory, directoryHeader),
		"the files hold no postcodes":               load("geography", areaLists),
		"no header of the ONS Postcode Directory":   load("geography", "URN,Name\n1,Oak\n"),
		"line 3: the row has 3 cells":               load("geography", directoryHeader+north+"ZZ1 1AB,ZZ1 1AB,"),
		`line 2: column pcds: "ZZ1" is not`:         load("geography", directoryHeader+strings.ReplaceAll(north, "ZZ1 1AA", "ZZ1")),
		"more than 1000 rows are bad":               load("geography", directory+strings.Repeat("?,?\n", 1001)),
		"damaged or was cut short":                  load("geography", release(t)[:300]),
		"a header and no areas":                     load("areas", "WD25CD,WD25NM\n"),
		`E05000001 is named both "East" and "West"`: load("areas", "WD25CD,WD25NM\nE05000001,East\nE05000001,West\n"),
		"line 2: E05000001 has no name":             load("areas", "WD25CD,WD25NM\nE05000001,\n"),
		"must be of 2021 or later":                  load("areas", "LSOA11CD,LSOA11NM\nE01000009,Old\n"),
	} {
		record := n.try(request)
		require.ErrorContains(t, record.Err(), cause)
		require.Len(t, n.attempts(record), 1, cause)
		require.Equal(t, before, n.state(), cause)
	}
}

func TestABadRowIsRefusedByLineAndRemovesNothing(t *testing.T) {
	t.Parallel()
	n := withAreas(t)
	n.run(load("geography", directoryHeader+south))

	record := n.run(load("geography", directoryHeader+strings.Replace(south, "51.7", "151.7", 1)+north))
	require.Contains(t, string(record.Report), "file.csv, line 2: column lat: 151.7")
	require.Equal(t, []int{1, 1, 0}, []int{record.Counts["refused"], record.Counts["postcodesAdded"], record.Counts["postcodesRemoved"]})

	record = n.run(load("areas", "WD25CD,WD25NM\nE05000001,\nE05000002,South\nE05000003,East\n"))
	require.Contains(t, string(record.Report), "line 2: E05000001 has no name")
	require.Equal(t, queue.Counts{"added": 1, "changed": 0, "retired": 0, "refused": 1}, record.Counts)
}

func TestTheZonesOfScotlandAndNorthernIrelandAreCensusAreas(t *testing.T) {
	t.Parallel()
	n := withAreas(t)
	n.run(load("areas", "DZ22CD,DZ22NM\nS01000001,Glen 1\n", "SDZ21CD,SDZ21NM\nN21000001,Lough A\n", "IZ22CD,IZ22NM\nS02000001,Glen\n"))
	lists := n.Query(`{ lsoas: lookup(name: "lsoas") { name isRetired } msoas: lookup(name: "msoas") { name } }`, nil)
	require.ElementsMatch(t, []string{"Lark 1A", "Lark 2A", "Glen 1", "Lough A"}, lists.Get("lsoas.#(isRetired==false)#.name").Value())
	require.Contains(t, lists.Get("msoas.#.name").Value(), "Glen")
	require.ErrorContains(t, n.try(load("areas", "DZ21CD,DZ21NM\nN20000001,Lough A1\n")).Err(), "no header of a list of areas")
}

func TestRetiredAreasStayResolvable(t *testing.T) {
	t.Parallel()
	n := withAreas(t)
	record := n.run(load("areas", "WD26CD,WD26NM,WD26NMW\nE05000001,Northgate,\nE05000003,East,\nE05000004,West,\nL99999999,(pseudo),\n"))
	require.Equal(t, queue.Counts{"added": 2, "changed": 1, "retired": 1}, record.Counts)
	require.JSONEq(t, `{"name":"South","isRetired":true}`,
		n.Query(`{ establishment(urn: 100001) { geography { ward { name isRetired } } } }`, nil).Get("*.geography.ward").Raw)

	require.Zero(t, n.run(load("areas", "WD26CD,WD26NM\nE05000005,Centre\n")).Counts["retired"], "one new ward is not the whole list")
}

func TestAPostcodeEditTakesItsAreasOrMarksThemStale(t *testing.T) {
	t.Parallel()
	n := withAreas(t)
	n.run(load("geography", directoryHeader+south))
	move := func(fields apptest.Fields) { n.Apply(apptest.Update(register.Establishments, 100001, fields)) }
	const query = `{ establishment(urn: 100001) { geography { areasAreStale ward { name } } location { easting } } }`
	requirePlace := func(want string) {
		t.Helper()
		require.JSONEq(t, want, n.Query(query, nil).Get("establishment.[geography.areasAreStale,geography.ward.name,location.easting]").Raw)
	}

	move(apptest.Fields{"postcode": "ZZ10 2AB"})
	requirePlace(`[null,"South",451900]`)
	move(apptest.Fields{"postcode": "ZZ10 2AD"})
	requirePlace(`[true,"South",451900]`)
	move(apptest.Fields{"postcode": "ZZ1 1AA"})
	requirePlace(`[null,"South",451901]`) // As it was when it was last there.
	move(apptest.Fields{"postcode": "ZZ1 1AB"})
	requirePlace(`[true,"South",451901]`)
	n.run(load("geography", directoryHeader+south+strings.ReplaceAll(north, "1AA", "1AB")))
	requirePlace(`[null,"North",451200]`)
	move(apptest.Fields{"postcode": "ZZ10 2AB", "easting": "451905", "northing": "200105"})
	requirePlace(`[null,"South",451905]`)
}

func TestASchoolIsPlacedAsSoonAsItCanBeAndUntilThenSaysSo(t *testing.T) {
	t.Parallel()
	n := withAreas(t)
	placeOf := func(urn int) string { return n.value(place.Ward, urn) + " " + n.value(place.Easting, urn) }
	isUnplaced := func(urn string) bool {
		return strings.Contains(n.Send(http.MethodGet, "/establishments/"+urn, nil).Body, "It has no position on the map")
	}
	n.Apply(school(100002, apptest.Fields{"postcode": "ZZ1 1AA"}), school(100003, apptest.Fields{"postcode": "ZZ10 2AB"}))
	require.Equal(t, []string{"E05000002 451901", " "}, []string{placeOf(100002), placeOf(100003)}, "one has a neighbour")
	require.Equal(t, []bool{false, true}, []bool{isUnplaced("100002"), isUnplaced("100003")})

	n.Apply(apptest.Update(register.Establishments, 100002, apptest.Fields{"postcode": "ZZ10 2AB"}))
	require.Equal(t, " ", placeOf(100002), "it is no longer where it was")
	require.True(t, isUnplaced("100002"))

	n.run(load("geography", directoryHeader+south))
	require.Equal(t, []string{"E05000002 451900", "E05000002 451900"}, []string{placeOf(100002), placeOf(100003)})
}

func TestThePublicCanPlaceAPostcode(t *testing.T) {
	t.Parallel()
	n := withAreas(t)
	const query = `query ($text: String!) { postcode(postcode: $text) { postcode isTerminated latitude northing ward { name } } }`
	find := func(text string) string { return n.Query(query, apptest.Vars{"text": text}).Get("postcode").Raw }
	require.Equal(t, "null", find("zz102ab"))

	n.run(load("geography", directory))

	require.JSONEq(t, `{"postcode":"ZZ10 2AB","isTerminated":true,"latitude":51.7,"northing":200100,"ward":{"name":"South"}}`, find("zz102ab"))
	require.JSONEq(t, `{"postcode":"JE1 0BD","isTerminated":false,"latitude":null,"northing":null,"ward":null}`, find("JE1 0BD"))
	require.Equal(t, "BAD_USER_INPUT", n.Post(query, apptest.Vars{"text": "ZZ1"}).ErrorCode())
	near := n.Query(`{ establishments(filter: {near: {postcode: "ZZ10 2AB", miles: 1}}) { totalCount } }`, nil)
	require.EqualValues(t, 1, near.Get("establishments.totalCount").Int())
}

func withDirectoryAt(t *testing.T, options ...apptest.Option) (node, *upstreamtest.Server) {
	t.Helper()
	archive := release(t)
	server := upstreamtest.NewServer(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, archive) }))
	return withAreas(t, append(options, func(config *app.Config) { config.GeographySource = server.URL + "/onspd.zip?sig=hush" })...), server
}

func TestScheduledGeographyIsHeldUntilOpsGoAhead(t *testing.T) {
	t.Parallel()
	n, _ := withDirectoryAt(t)
	before := n.state()
	require.Equal(t, queue.Held, n.runScheduled("geography").State)
	require.Equal(t, before, n.state())

	n.run(queue.Request{Job: "geography"})
	require.Equal(t, northAreas, n.areasOf(100001))
	n.requireNoSecret("hush")
}

func TestAreasAreScheduledFromAFolder(t *testing.T) {
	t.Parallel()
	folder := filepath.Dir(apptest.File(t, "lists.csv", areaLists))
	n := start(t, func(config *app.Config) { config.AreasSource = folder })
	require.NoError(t, n.runScheduled("areas").Err())
	require.Equal(t, "North", n.Query(`{ lookup(name: "administrative-wards") { name } }`, nil).Get("lookup.0.name").String())
}

func TestGeographyOutages(t *testing.T) {
	t.Parallel()
	eachOutage(t, "geography", func(t *testing.T, option apptest.Option) (node, *upstreamtest.Server) {
		return withDirectoryAt(t, option)
	})
}

func TestGeographyAndAreasSurviveAKilledWorker(t *testing.T) {
	t.Parallel()
	for job, file := range map[string]string{"geography": directory, "areas": "WD26CD,WD26NM\nE05000003,East\n"} {
		t.Run(job, func(t *testing.T) {
			t.Parallel()
			n := withAreas(t)
			before := n.state()
			awaitJob, letGo := n.holdRegister()
			n.killWorker(load(job, file), awaitJob)
			letGo()
			require.Equal(t, before, n.state())

			require.NotZero(t, reportOf[queue.Changes](t, n.takeOver()).Revision)
			require.Equal(t, "0", n.text("select count(*) from job_file_chunks"))
		})
	}
}
