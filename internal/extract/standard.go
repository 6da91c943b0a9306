package extract

import "github.com/gias-register/gias/internal/files/columns"

// Conditions on a row's establishment, e, and group, g.
const (
	isCentre     = "coalesce(e.type_code in ('47', '48'), false)"
	isOpen       = "e.status_code in ('1', '3')"
	isAcademy    = "(e.type_group_code in ('10', '11') or e.type_code = '06')"
	isMaintained = "(e.type_group_code = '4' or e.type_code in ('07', '12'))"

	openAcademies   = isOpen + " and " + isAcademy
	openStateFunded = isOpen + " and (" + isAcademy + " or " + isMaintained + ")"
	// The official files keep a closed establishment in the groups that it closed in, so these do too.
	hasNotLeft = "not r.has_left"
)

// standardSet gives the layout and rows of each standard extract. Their other settings are rows in the database.
var standardSet = map[string]struct {
	layout *columns.Layout
	where  string
}{
	"edubasealldata":                        {columns.Establishments, "not " + isCentre},
	"links_edubasealldata":                  {columns.Links, "not " + isCentre},
	"edubaseallstatefunded":                 {columns.StateFunded, openStateFunded},
	"links_edubaseallstatefunded":           {columns.Links, openStateFunded},
	"edubaseallacademiesandfree":            {columns.Academies, openAcademies},
	"links_edubaseallacademiesandfree":      {columns.Links, openAcademies},
	"grouplinks_edubaseallacademiesandfree": {columns.AcademyMemberships, openAcademies + " and " + hasNotLeft + " and g.type_code in ('05', '06', '10', '11')"},
	"edubaseallchildrencentre":              {columns.ChildrensCentres, isCentre},
	"links_edubaseallchildrencentre":        {columns.Links, isCentre},
	"allgroupsdata":                         {columns.Groups, "true"},
	"alllinksdata":                          {columns.Memberships, hasNotLeft},
	"allgroupslinksdata":                    {columns.GroupLinks, "true"},
	"academiesmatmembership":                {columns.TrustHistory, "g.type_code in ('06', '10', '11')"},
	"governancealldata":                     {columns.Governors, "true"},
	"governancematdata":                     {columns.Governors, "g.type_code = '06'"},
	"governanceacaddata":                    {columns.Governors, "(" + isAcademy + " or g.type_code in ('10', '11'))"},
	"governanceladata":                      {columns.Governors, isMaintained},
}
