package extract

import "github.com/gias-register/gias/internal/layout"

// Conditions on a row's establishment, e, and group, g.
const (
	isCentre     = "coalesce(e.type_code in ('47', '48'), false)"
	isOpen       = "e.status_code in ('1', '3')"
	isAcademy    = "(e.type_group_code in ('10', '11') or e.type_code = '06')"
	isMaintained = "(e.type_group_code = '4' or e.type_code in ('07', '12'))"

	openAcademies   = isOpen + " and " + isAcademy
	openStateFunded = isOpen + " and (" + isAcademy + " or " + isMaintained + ")"
	isMember        = "r.left_date is null"
)

// standardSet gives the layout and rows of each standard extract. Their other settings are rows in the database.
var standardSet = map[string]struct {
	layout *layout.Layout
	where  string
}{
	"edubasealldata":                        {layout.Establishments, "not " + isCentre},
	"links_edubasealldata":                  {layout.Links, "not " + isCentre},
	"edubaseallstatefunded":                 {layout.StateFunded, openStateFunded},
	"links_edubaseallstatefunded":           {layout.Links, openStateFunded},
	"edubaseallacademiesandfree":            {layout.Academies, openAcademies},
	"links_edubaseallacademiesandfree":      {layout.Links, openAcademies},
	"grouplinks_edubaseallacademiesandfree": {layout.AcademyMemberships, openAcademies + " and " + isMember + " and g.type_code in ('05', '06', '10', '11')"},
	"edubaseallchildrencentre":              {layout.ChildrensCentres, isCentre},
	"links_edubaseallchildrencentre":        {layout.Links, isCentre},
	"allgroupsdata":                         {layout.Groups, "true"},
	"alllinksdata":                          {layout.Memberships, isMember},
	"allgroupslinksdata":                    {layout.GroupLinks, "true"},
	"academiesmatmembership":                {layout.TrustHistory, "g.type_code in ('06', '10', '11')"},
	"governancealldata":                     {layout.Governors, "true"},
	"governancematdata":                     {layout.Governors, "g.type_code = '06'"},
	"governanceacaddata":                    {layout.Governors, "(" + isAcademy + " or g.type_code in ('10', '11'))"},
	"governanceladata":                      {layout.Governors, isMaintained},
}
