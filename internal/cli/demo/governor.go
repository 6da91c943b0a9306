package demo

import (
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/register"
)

// seat is a role on a board, with how many hold it. Officers have no appointing body and no fixed term.
type seat struct {
	role        string
	least, most int
	appointedBy []string
}

var (
	bySchool = []string{"Appointed by GB/board", "Elected by parents", "Elected by school staff", "Appointed by foundation/Trust"}
	byTrust  = []string{"Appointed by academy members", "Appointed by GB/board"}

	governingBody = []seat{
		{"Chair of Governors", 1, 1, bySchool},
		{"Governor", 5, 11, bySchool},
		{"Governor", 1, 1, []string{"Nominated by LA and appointed by GB"}},
		{"Governance Professional - Local Authority Maintained School", 1, 1, nil},
	}
	localBody = []seat{
		{"Chair of Local Governing Body", 1, 1, bySchool},
		{"Local Governor", 5, 11, bySchool},
	}
	trustBoard = []seat{
		{"Chair of Trustees", 1, 1, byTrust},
		{"Trustee", 6, 12, byTrust},
		{"Member", 3, 5, byTrust},
		{"Accounting Officer", 1, 1, nil},
		{"Chief Financial Officer", 1, 1, nil},
	}
)

// appoint fills a board of either an establishment or a group.
func (g *generator) appoint(board []seat, establishment, group register.Values) {
	const termYears = 4
	f, isListed := register.GovernorField, g.governors.writer != nil && g.isListed(establishment)
	for _, seat := range board {
		for i := range g.between(seat.least, seat.most) {
			g.governorCount++
			governor := register.Governors.NewValues(register.Key{ID: 1_000_000 + g.governorCount})
			governor.Set(f.URN, establishment.Get(field.URN))
			governor.Set(f.UID, group.Get(groupField.UID))
			governor.Set(f.Role, seat.role)

			g.person().hold(governor)

			// A role's first holder is in office. Some of the others left within the last year.
			appointed := g.daysAgo(1, termYears*365-30)
			if i > 0 && g.chance(15) {
				appointed = g.daysAgo(termYears*365+10, (termYears+1)*365-30)
			}
			governor.Set(f.AppointedDate, string(appointed))
			governor.Set(f.AppointingBody, "N/A")
			if seat.appointedBy != nil {
				governor.Set(f.AppointingBody, pick(g, seat.appointedBy))
				governor.Set(f.TermEndDate, string(appointed.AddDate(termYears, 0, -1)))
			}
			if isListed {
				g.governors.write(columns.Row{Record: g.holderOnDay(governor, termYears), Group: group})
			}
		}
	}
}

func (p person) hold(governor register.Values) {
	f := register.GovernorField
	governor.Set(f.Title, p.title)
	governor.Set(f.Forename, p.forename)
	governor.Set(f.MiddleName, p.middleName)
	governor.Set(f.Surname, p.surname)
}
