// Package placestest is a fake OS Places.
package placestest

import (
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/gias-register/gias/internal/upstream/places"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
)

const (
	// Postcode is the only one with addresses. Each is in both data sets, so they take two pages.
	Postcode = "ZZ1 2AB"
	// Addresses is how many there are.
	Addresses = 60

	key      = "example-key"
	pageSize = 100
)

// NewServer serves until the test ends, and returns the settings that reach it.
func NewServer(tb testing.TB) (*upstreamtest.Server, places.Config) {
	tb.Helper()
	mux := http.NewServeMux()
	mux.HandleFunc("GET /search/places/v1/postcode", search)
	server := upstreamtest.NewServer(tb, mux)
	return server, places.Config{URL: server.URL, Key: key}
}

func search(w http.ResponseWriter, r *http.Request) {
	postcode := strings.ToUpper(strings.ReplaceAll(r.FormValue("postcode"), " ", ""))
	switch {
	case r.FormValue("key") != key:
		w.WriteHeader(http.StatusUnauthorized)
		_, _ = io.WriteString(w, `{"fault":{"faultstring":"Invalid ApiKey","detail":{"errorcode":"oauth.v2.InvalidApiKey"}}}`)
	case !strings.ContainsAny(postcode, "0123456789"):
		w.WriteHeader(http.StatusBadRequest)
		_, _ = io.WriteString(w, `{"error":{"statuscode":400,"message":"Not a postcode"}}`)
	case postcode != "ZZ12AB":
		_, _ = io.WriteString(w, `{"header":{"offset":0,"totalresults":0}}`)
	default:
		all := results()
		offset, _ := strconv.Atoi(r.FormValue("offset"))
		page := all[min(offset, len(all)):min(offset+pageSize, len(all))]
		fmt.Fprintf(w, `{"header":{"offset":%d,"totalresults":%d},"results":[%s]}`, offset, len(all), strings.Join(page, ","))
	}
}

func results() []string {
	all := []string{`{"LPI":{"UPRN":"1","ADDRESS":"POND, MEADOW LANE","POSTAL_ADDRESS_CODE":"N"}}`}
	for n := 1; n <= Addresses; n++ {
		shared := fmt.Sprintf(`"UPRN":"9990000000%02d","X_COORDINATE":451200.0,"Y_COORDINATE":206300.0,"POSTAL_ADDRESS_CODE":"D"`, n)
		all = append(all,
			fmt.Sprintf(`{"DPA":{%s,"ADDRESS":"%d, MEADOW LANE, LARKFIELD, ZZ1 2AB","BUILDING_NUMBER":"%[2]d",
				"THOROUGHFARE_NAME":"MEADOW LANE","POST_TOWN":"LARKFIELD","POSTCODE":"ZZ1 2AB"}}`, shared, n),
			fmt.Sprintf(`{"LPI":{%s,"ADDRESS":"%d, MEADOW LANE, LARKFIELD, LARKSHIRE, ZZ1 2AB","PAO_START_NUMBER":"%[2]d",
				"STREET_DESCRIPTION":"MEADOW LANE","TOWN_NAME":"LARKFIELD","POSTCODE_LOCATOR":"ZZ1 2AB"}}`, shared, n))
	}
	return all
}
