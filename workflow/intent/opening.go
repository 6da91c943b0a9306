package intent

import (
	"cmp"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// Opening is what is known of an establishment that a change creates.
type Opening struct {
	Date register.Date
	// Values outrank those that the establishment would inherit.
	Values               []workflow.Edit
	TrustUID, SponsorUID int
	// Placeholder tells it from the others in one proposal. It is negative, or zero if there are none.
	Placeholder int
}

func (o Opening) key() int { return cmp.Or(o.Placeholder, newRecord) }

// Memberships returns the changes that put it in its trust and under its sponsor, from when it opens or else today.
func (o Opening) Memberships(today register.Date) (changes []workflow.Change) {
	for _, uid := range []int{o.TrustUID, o.SponsorUID} {
		if uid != 0 {
			joined := workflow.Edit{Field: membership.JoinedDate, Value: string(cmp.Or(o.Date, today))}
			changes = append(changes, workflow.Create(register.Memberships, register.Key{ID: o.key(), Other: uid}, joined))
		}
	}
	return changes
}

func (p plan) open(o Opening, values draft, reason string) error {
	if values.offer(establishment.OpenDate, string(o.Date)); values.get(establishment.OpenDate, p.Codes) != string(o.Date) {
		return fault.Invalid(establishment.OpenDate.Name, "The open date is the date of the change.")
	}
	if code, err := p.Codes.Find(register.ReasonsOpened, reason); err == nil {
		values.offer(establishment.ReasonOpened, code.Code)
	}
	p.Add(workflow.Create(register.Establishments, register.Key{ID: o.key()}, values...))
	p.Add(o.Memberships(p.Today)...)
	return nil
}
