package partners_test

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

// facts say where each interface has a fact. A REST member that holds an id is followed by its look-up.
var facts = []struct{ graphQL, rest, soap, view string }{
	{"name", "name", "EstablishmentName", "masterprovidername"},
	{"ukprn", "UKPRN", "UKPRN", "masterukprn"},
	{"status.code", "statusId establishment-statuses", "EstablishmentStatus", "masterproviderstatuscode"},
	{"type.code", "typeId establishment-types", "TypeOfEstablishment", "masterprovidertypecode"},
	{"phase.code", "educationPhaseId education-phases", "PhaseOfEducation", "masterphaseofeducationcode"},
	{"gender.code", "genderId genders", "Gender", "mastergendercode"},
	{"religiousCharacter.code", "religiousCharacterId religious-characters", "ReligiousCharacter", "masterreligiouscharactercode"},
	{"localAuthority.code", "localAuthorityId local-authorities", "LA", "masterlocalauthoritycode"},
	{"geography.district.code", "administrativeDistrictId administrative-districts", "DistrictAdministrative", "districtadministrativecode"},
	{"openDate", "openDate", "OpenDate", "masterdateopened"},
	{"closeDate", "closeDate", "CloseDate", "masterdateclosed"},
	{"statutoryLowAge", "statutoryLowAge", "StatutoryLowAge", "masterlowerage"},
	{"address.postcode", "address_PostCode", "Postcode", "masterpostcode"},
	{"telephone", "contact_TelephoneNumber", "TelephoneNum", "telephonenum"},
	{"headLastName", "headLastName", "HeadLastName", "headlastname"},
}

const everyFact = `query($urn: Int!) { establishment(urn: $urn) {
	name ukprn status { code } type { code } phase { code } gender { code } religiousCharacter { code } localAuthority { code }
	geography { district { code } } openDate closeDate statutoryLowAge address { postcode } telephone headLastName
	trustUid memberships { group { uid } } ever: memberships(includeEnded: true) { leftDate group { uid } } links { establishment { urn } } } }`

type soapElement struct {
	XMLName  xml.Name
	Text     string   `xml:",chardata"`
	Code     string   `xml:"Code"`
	Values   []string `xml:"Value>Code"`
	LinkURNs []string `xml:"EstablishmentLink>LinkUrn"`
}

func (w *world) soapElements(urn int) map[string]soapElement {
	var reply struct {
		Establishment struct {
			Elements []soapElement `xml:",any"`
		} `xml:"Body>GetEstablishmentResponse>Establishment"`
	}
	require.NoError(w.t, xml.Unmarshal([]byte(w.soap(fmt.Sprintf(`<GetEstablishment><Urn>%d</Urn></GetEstablishment>`, urn)).Body), &reply))
	elements := map[string]soapElement{}
	for _, element := range reply.Establishment.Elements {
		elements[element.XMLName.Local] = element
	}
	return elements
}

func textsOf(list gjson.Result) (texts []string) {
	for _, item := range list.Array() {
		texts = append(texts, item.String())
	}
	return texts
}

func (w *world) requireAgreement(sample int) {
	t := w.t
	rest := func(format string, args ...any) gjson.Result {
		return w.rest().Send(http.MethodGet, restPath+fmt.Sprintf(format, args...), nil).Get("@this")
	}
	codes := map[string]string{}
	for _, fact := range facts {
		if _, list, ok := strings.Cut(fact.rest, " "); ok {
			for _, entry := range rest("lookup/%s", list).Array() {
				codes[list+entry.Get("id").String()] = entry.Get("code").String()
			}
		}
	}
	rows, _ := w.Pool.Query(t.Context(), "select urn from establishment where is_public order by urn")
	urns, err := pgx.CollectRows(rows, pgx.RowTo[int])
	require.NoError(t, err)
	rand.New(rand.NewPCG(7, 7)).Shuffle(len(urns), func(i, j int) { urns[i], urns[j] = urns[j], urns[i] })
	urns = urns[:sample]

	views := map[int]gjson.Result{}
	var urn int
	var row string
	rows, _ = w.Pool.Query(t.Context(), `
		select MasterProviderCode, (to_jsonb(p) || jsonb_build_object('groups', l.uids))::text
		from master_provider.dsi_provider_extract p left join (
			select MasterProviderCode, array_agg(g.MasterEdubaseUID) as uids
			from (select MasterProviderCode as code, MasterEdubaseUID from master_provider.dsi_provider_extract) g
			join master_provider.dsi_links_provider_extract on g.code = Associated_MasterProviderCode
			where link_type <> 'LA' group by 1
		) l using (MasterProviderCode) where MasterProviderCode = any($1)`, urns)
	_, err = pgx.ForEachRow(rows, []any{&urn, &row}, func() error { views[urn] = gjson.Parse(row); return nil })
	require.NoError(t, err)

	day := strings.NewReplacer("T00:00:00", "")
	for _, urn := range urns {
		graphQL, shaped, soap := w.Query(everyFact, apptest.Vars{"urn": urn}).Get("establishment"), rest("establishment/%d", urn), w.soapElements(urn)
		require.NotEmpty(t, graphQL.Get("name").String())
		for _, fact := range facts {
			member, list, isID := strings.Cut(fact.rest, " ")
			want, fromREST := graphQL.Get(fact.graphQL).String(), day.Replace(shaped.Get(member).String())
			if isID {
				fromREST = codes[list+fromREST]
			}
			require.Equal(t, []string{want, want, want},
				[]string{fromREST, soap[fact.soap].Text + soap[fact.soap].Code, day.Replace(views[urn].Get(fact.view).String())}, "%d %s", urn, fact.graphQL)
		}
		// A closed school is a member of nothing, and the legacy interfaces give the groups that it closed in.
		groups, links := textsOf(graphQL.Get(`ever.#(leftDate==~null)#.group.uid`)), textsOf(graphQL.Get("links.#.establishment.urn"))
		if members := textsOf(graphQL.Get("memberships.#.group.uid")); graphQL.Get("status.code").String() == register.StatusClosed {
			require.Empty(t, members, urn)
		} else {
			require.ElementsMatch(t, groups, members, urn)
		}
		require.ElementsMatch(t, groups, textsOf(rest("establishment/%d/groups", urn).Get("#.groupUId")), urn)
		require.ElementsMatch(t, groups, textsOf(views[urn].Get("groups")), urn)
		require.Equal(t, graphQL.Get("trustUid").String(), strings.Join(soap["Trusts"].Values, ""), urn)
		require.ElementsMatch(t, links, textsOf(rest("establishment/%d/linked-establishments", urn).Get("#.urn")), urn)
		require.ElementsMatch(t, links, soap["EstablishmentLinkList"].LinkURNs, urn)
	}
}

func TestTheInterfacesAgreeOnAnInventedRegister(t *testing.T) {
	t.Parallel()
	w := newEmptyWorld(t)
	w.Import(apptest.DemoFiles(t, 0.002))
	w.requireAgreement(80)

	var columns, rows, codes int
	require.NoError(t, w.Pool.QueryRow(t.Context(), `select count(*), count(distinct MasterProviderCode),
		(select count(*) from information_schema.columns where table_name = 'dsi_provider_extract')
		from master_provider.dsi_provider_extract`).Scan(&rows, &codes, &columns))
	require.Equal(t, 59, columns)
	require.Equal(t, rows, codes)
}

func TestTheInterfacesAgreeOnTheFullRegister(t *testing.T) {
	t.Parallel()
	newEmptyWorld(t, apptest.FullRegister(t)).requireAgreement(1000)
}
