package public

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// Scripts fill in the existing service's download form, so its addresses, ids and words are kept here.
const (
	collatePath   = "/Downloads/Collate"
	collationPath = "/Downloads/Generated"
)

var formerCheckboxes = map[string]string{
	"edubasealldata":             "establishment-fields-csv-checkbox",
	"links_edubasealldata":       "establishment-links-csv-checkbox",
	"edubaseallstatefunded":      "state-funded-school--elds-csv-checkbox",
	"edubaseallacademiesandfree": "academies-and-free-school--elds-csv-checkbox",
}

func checkboxOf(extract string) string { return cmp.Or(formerCheckboxes[extract], extract+"-checkbox") }

// isOfficial leaves out the snapshot's files, which are standard but have no legacy form.
func isOfficial(extract api.DownloadsExtractsExtract) bool {
	return extract.IsStandard && slices.Contains(extract.Formats, api.ExtractFormatLegacyCsv)
}

// collate leads to a page that can be loaded again, as those scripts do until it has its button.
func collate(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	return ui.Redirect{To: ui.Address(collationPath, url.Values{"name": form.List("name"), "date": form.List("date")})}, nil
}

func collation(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	date := form.Date("date", "The date")
	found, err := api.Downloads(r.Context(), r.API, date)
	if err != nil {
		return nil, err
	}
	chosen := slices.DeleteFunc(slices.Clone(found.Extracts), func(extract api.DownloadsExtractsExtract) bool {
		return !isOfficial(extract) || !slices.Contains(form.List("name"), extract.Name)
	})
	if len(chosen) == 0 {
		form.Fail("", "Select the files that you want in the zip")
	}
	if form.Failed() {
		return downloadsReply(form, date, found.Extracts), nil
	}
	return ui.Page{Title: "Download generation completed", Narrow: true, Back: "/downloads", Head: noIndex(), Body: collationPage(date, chosen)}, nil
}
