package steward

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

const findingsPageSize = 50

var findingKinds = map[api.DataQualityKind]string{
	api.DataQualityKindMissingLocation: "No position on the map", api.DataQualityKindDuplicateUkprn: "Shared UKPRN",
	api.DataQualityKindOneWayLink: "Link with no link back", api.DataQualityKindCircularLink: "Circular link",
	api.DataQualityKindVacantRole: "Vacant role", api.DataQualityKindEmptyTrust: "Trust with no members",
}

func findingName(kind api.DataQualityKind) string {
	if name, ok := findingKinds[kind]; ok {
		return name
	}
	return ui.Words(kind)
}

func findingsPath(kind api.DataQualityKind) string {
	return qualityPath + "?kind=" + strings.ToLower(string(kind))
}

func quality(r *ui.Request) (ui.Reply, error) {
	kind := api.DataQualityKind(strings.ToUpper(r.Query("kind")))
	if !slices.Contains(api.AllDataQualityKind, kind) {
		kind = ""
	}
	page := min(max(r.Typed().Int("page", "The page"), 1), 1e6)
	found, err := api.Findings(r.Context(), r.API, kind, findingsPageSize, (page-1)*findingsPageSize)
	if err != nil {
		return nil, err
	}
	total := found.DataQuality.TotalCount
	var counts []ui.Row
	for _, count := range found.DataQuality.Counts {
		counts = append(counts, ui.Row{Key: findingName(count.Kind), Value: ui.Known(count.Count), URL: findingsPath(count.Kind)})
		if count.Kind == kind {
			total = count.Count
		}
	}
	title := ui.If(kind == "", "All findings", findingName(kind))
	return tabbed("Data quality", nil, qualityPage(title, counts, found.DataQuality.Findings, page, (total+findingsPageSize-1)/findingsPageSize)), nil
}

func confirmDetails(r *ui.Request, form *ui.Form) error {
	topic := ui.If(r.Action() == string(api.ConfirmationTopicGovernance), api.ConfirmationTopicGovernance, api.ConfirmationTopicDetails)
	done, err := api.ConfirmDetails(r.Context(), r.API, form.Get("id"), topic)
	form.Accepts(done.ConfirmDetails.UserErrors)
	form.Within()
	return err
}
