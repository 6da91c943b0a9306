package partners_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/places/placestest"
	"github.com/gias-register/gias/test/apptest"
)

const restPath = "/edubase/rest/"

func (w *world) rest() *apptest.Client { return w.basic(w.partner.Email, w.partner.Token) }

// recorder keeps every reply, to be checked against the description.
type recorder struct {
	*world
	replies []apptest.Vars
}

// call posts the body, if there is one.
func (r *recorder) call(path, body string) apptest.Reply {
	r.t.Helper()
	method, content := http.MethodGet, []byte(nil)
	if body != "" {
		method, content = http.MethodPost, []byte(body)
	}
	reply := r.rest().Send(method, restPath+path, content)
	path, _, _ = strings.Cut(path, "?")
	r.replies = append(r.replies, apptest.Vars{"method": strings.ToLower(method), "path": "/" + path, "status": reply.Status, "body": reply.Body})
	return reply
}

func TestEveryRouteAnswersAsItsDescriptionSays(t *testing.T) {
	t.Parallel()
	_, places := placestest.NewServer(t)
	r := &recorder{world: newWorld(t, func(config *app.Config) { config.OSPlaces = places })}
	r.Apply(apptest.Update(register.Establishments, 199900, fields{"name": "Old Larkfield School", "type": "02"}))
	r.run("job", "run", "extracts", "--wait")
	larkshire := r.call("lookup/local-authorities", "").Get(`#(code=="201").id`).Raw

	for _, c := range []struct{ path, body, pick, want string }{
		{"lookup/establishment-statuses", "", `#(code=="2").[id,name]`, `[3,"Closed"]`},
		{"lookup/establishment-types", "", `#(code=="34").[id,groupIds]`, `[28,[2]]`},
		{"lookup/rsc-regions", "", `@this`, `[]`},
		{"establishment/199900", "", `[statusId,typeId,closeDate,localAuthorityId,UKPRN,SEN1Ids]`, `[3,2,"2016-08-31T00:00:00",` + larkshire + `,null,[]]`},
		{"establishment/199901", "", `[name,UKPRN,freeSchoolMealsPercentage,SEN1Ids.#]`, `["Larkfield <Meadow> & \"Fierté\" Academy",10099901,12.5,1]`},
		{"establishment/199901/linked-establishments", "", `#.[urn,establishmentName,linkTypeId,linkDate]`, `[[199900,"Old Larkfield School",2,null]]`},
		{"establishment/199901/groups", "", `#.groupUId`, `[99901]`},
		{"establishment/199900/changes?sortby=effectiveDateUtc-desc", "", `items.#(fieldName=="Type").[oldValue,newValue]`, `["Community school","Voluntary aided school"]`},
		{"establishment/199900/changes?take=1&sortby=requestedDateUtc-asc", "", `items.#.fieldName`, `["Created"]`},
		{"establishment/199901/governance/changes", "", `[count,items.0.tag]`, `[1,"governor 2"]`},
		{"establishment/search", `{"text":"larkfield","sortBy":"NameAlphabeticalZA"}`, `[count,items.#.urn]`, `[2,[199900,199901]]`},
		{"establishment/search", `{"Skip":1,"Take":1000,"SortBy":"NameAlphabeticalAZ","Filters":{"StatusIds":[1],"ccPhaseTypeIds":[],"x":null}}`, `[count,items.#.urn]`, `[2,[199902]]`},
		{"establishment/search", `{"filters":{"localAuthorityIds":[` + larkshire + `],"openDateMin":"2000-01-01T00:00:00","statutoryLowAgeMax":5}}`, `items.#.urn`, `[199901]`},
		{"establishment/search", `{"geoSearchLocation":{"latitude":53.55,"longitude":-2.74},"radiusInMiles":5,"sortBy":"Distance"}`, `items.#.urn`, `[199902]`},
		{"establishment/search", `{"filters":{"UKPRN":"10099901","establishmentNumber":null}}`, `items.#.urn`, `[199901]`},
		{"establishment/search", `{"filters":{"UKPRN":10099909}}`, `count`, `0`},
		{"establishment/search", `{"filters":{"localAuthorityIds":[` + larkshire + `],"establishmentNumber":2001},"sortBy":"NameAlphabeticalAZ"}`, `items.#.urn`, `[199901,199900]`},
		{"establishment/search", `{"filters":{"EstablishmentNumber":"0017"}}`, `items.#.urn`, `[199902]`},
		{"establishment/search", `{"filters":{"UKPRN":"ten"}}`, `fields`, `"UKPRN"`},
		{"suggest/establishment?q=old+lark&take=5", "", `#.[urn,addressPostCode,closed]`, `[[199900,"ZZ1 2AB",true]]`},
		{"establishment/addressBase/queryByPostcode?postcode=zz12ab", "", `[#,3.street]`, `[60,"MEADOW LANE"]`},
		{"group/99901", "", `[groupTypeId,statusId,openDate,UKPRN]`, `[6,1,"2016-02-04T00:00:00","10099902"]`},
		{"group/99901/establishments?editMode=false", "", `#.[urn,laestab]`, `[[199901,"201/2001"],[199902,"202/0017"]]`},
		{"group/99901/links", "", `#.[uId,linkType]`, `[[99900,"Predecessor"]]`},
		{"group/99901/changes", "", `items.#(requestType=="New link")#.linkUrn`, `[199902,199901]`},
		{"group/99901/governance/changes?skip=5", "", `[count,items]`, `[1,[]]`},
		{"group/search", `{"text":"larkfield","groupTypeIds":[6],"groupStatusIds":[1]}`, `items.#.[groupUId,establishmentCount]`, `[[99901,2]]`},
		{"group/searchbyids?groupId=tr99901&groupUId=tr99901", "", `items.#.groupUId`, `[99901]`},
		{"group/searchbyids?groupUId=99900&companiesHouseNumber=9990001&ukprn=10099902", "", `items.#.groupUId`, `[99900,99901]`},
		{"group/searchbyids?ukprn=99901", "", `count`, `0`},
		{"suggest/group?text=larkfield+lea", "", `#.groupUId`, `[99901]`},
		{"governors?urn=199901", "", `[currentGovernors.#.id,applicableRoles,roleDisplayPolicies.13.DOB]`, `[[2],[8,9,11,13,17,20],false]`},
		{"governors?uid=99901", "", `currentGovernors.#.id`, `[1]`},
		{"governor/2", "", `[firstName,roleId,establishmentUrn,emailAddress]`, `["Pat",13,199901,null]`},
		{"governors/shared/199902", "", `#.[id,establishments.#.establishmentUrn]`, `[[1,[199901]]]`},
		{"governor/search", `{"lastName":"Example","roleIds":[12]}`, `items.#.[id,groupName]`, `[[1,"Larkfield Learning Trust"]]`},
		{"governor/search", `{"governorId":"2"}`, `items.#.id`, `[2]`},
		{"downloads", "", `#(tag=="edubasealldata")#.authenticationRequired`, `[false]`},
		{"downloads?filterDate=2001-01-01", "", `@this`, `[]`},

		{"establishment/1", "", `[code,message]`, `["NOT_FOUND","Unknown URN"]`},
		{"establishment/abc", "", `fields`, `"urn"`},
		{"lookup/colours", "", `code`, `"NOT_FOUND"`},
		{"governors", "", `fields`, `"urn"`},
		{"establishment/search", `{"take":1001}`, `fields`, `"take"`},
		{"establishment/search", `{"take":"ten"}`, `fields`, `"take"`},
		{"establishment/search", `{"filters":{"statusIds":[99]}}`, `fields`, `"statusIds"`},
		{"establishment/search", `{"filters":{"ccPhaseTypeIds":[1]}}`, `fields`, `"ccPhaseTypeIds"`},
		{"establishment/search", `{"filters":{"openDateMin":"01/09/2016"}}`, `fields`, `"openDateMin"`},
		{"group/search", `[`, `code`, `"BAD_USER_INPUT"`},
		{"group/search", `{"text":"` + strings.Repeat("a", 300<<10) + `"}`, `code`, `"LIMIT_EXCEEDED"`},
	} {
		reply := r.call(c.path, c.body)
		require.JSONEq(t, c.want, reply.Get(c.pick).Raw, "%s %.80s: %s", c.path, c.body, reply.Body)
		require.Equal(t, "application/json", reply.Header.Get("Content-Type"))
	}
	published := r.call("downloads", "").Get(`#(tag=="edubasealldata").url`).String()
	require.Contains(t, r.Send(http.MethodGet, strings.TrimPrefix(published, r.URL), nil).Body, "Wren Academy")
	r.downloadSearches()

	description := json.RawMessage(r.Send(http.MethodGet, restPath+"openapi.json", nil).Body)
	require.Equal(t, "[]", strings.TrimSpace(runScript(t, "openapi.js", apptest.Vars{"description": description, "replies": r.replies}).Raw))
}

func (r *recorder) downloadSearches() {
	require.NoError(r.t, r.StartWorkers(r.t.Context()))
	other := r.anotherPartner()
	for subject, c := range map[string]struct{ body, has, lacks string }{
		"establishment": {`{"searchPayload":{"text":"wren"},"fileFormat":"csv"}`, "Wren Academy", "199901"},
		"group":         {`{"groupTypeIds":[10]}`, "Academy Trust", "Learning Trust"},
		"governor":      {`{"roleIds":[13]}`, "199901", `"99901"`},
	} {
		poll := fmt.Sprintf("%s/search/download/progress?id=%s", subject, r.call(subject+"/search/download/generate", c.body).Get("value"))
		var progress gjson.Result
		for tick := time.Tick(20 * time.Millisecond); !progress.Get("isComplete").Bool(); <-tick {
			reply := r.call(poll, "")
			require.Equal(r.t, http.StatusOK, reply.Status, reply.Body)
			progress = reply.Get("@this")
		}
		path := strings.TrimPrefix(progress.Get("fileLocationUri").String(), r.URL+restPath)
		file := r.call(path, "").Body
		require.Contains(r.t, file, c.has)
		require.NotContains(r.t, file, c.lacks)
		require.Equal(r.t, http.StatusNotFound, r.basic(other.Email, other.Token).Send(http.MethodGet, restPath+path, nil).Status)
	}
}

func TestRESTIsForPartners(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	status := func(client *apptest.Client, path string) int {
		return client.Send(http.MethodGet, restPath+path, nil).Status
	}

	refused := w.basic(w.partner.Email, "wrong").Send(http.MethodGet, restPath+"group/99901", nil)
	require.Equal(t, http.StatusUnauthorized, refused.Status)
	require.Contains(t, refused.Body, "<html>")
	require.Contains(t, refused.Header.Get("WWW-Authenticate"), "Basic")
	require.Equal(t, http.StatusUnauthorized, status(w.Client, "group/99901"))
	steward := authtest.Member(t, w.Pool, auth.DfEAcademies)
	require.Equal(t, http.StatusForbidden, status(w.basic(steward.Email, steward.Token), "group/99901"))

	w.run("partner", "carry-over", "--email", w.partner.Email, "--user-name", "ecf", "--password-file", apptest.File(t, "password", "old: pass\r\n"))
	carried := w.basic("ecf", "old: pass").WithHeader("sa_user_id", "")
	require.Equal(t, http.StatusOK, status(carried, "group/99901"))
	require.Equal(t, http.StatusNotFound, status(carried, "approvals/pending"))
	require.Equal(t, http.StatusServiceUnavailable, status(carried, "establishment/addressBase/queryByPostcode?postcode=ZZ12AB"))
}

func TestAClosedSchoolIsNotAmongAGroupsEstablishments(t *testing.T) {
	t.Parallel()
	r := &recorder{world: newWorld(t)}
	r.Apply(apptest.Relate(register.Memberships, 199900, 99901, nil))
	require.Equal(t, "[199901,199902]", r.call("group/99901/establishments", "").Get("#.urn").Raw)
	require.Equal(t, "[2]", r.call("group/searchbyids?groupUId=99901", "").Get("items.#.establishmentCount").Raw)
	require.Contains(t, r.call("establishment/199900/groups", "").Get("#.groupUId").Raw, "99901")
}
