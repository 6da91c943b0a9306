package intent

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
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

func (p plan) open(o Opening, values draft, reason validate.Reason) error {
	if values.offer(establishment.OpenDate, string(o.Date)); values.get(establishment.OpenDate, p.Codes) != string(o.Date) {
		return fault.Invalid(establishment.OpenDate.Name, "The open date is the date of the change.")
	}
	values = slices.DeleteFunc(values, func(v workflow.Edit) bool {
		return v.Field == establishment.ReasonOpened && strings.TrimSpace(v.Value) == ""
	})
	values.offer(establishment.ReasonOpened, reason.Code(p.Codes))
	p.Add(workflow.Create(register.Establishments, register.Key{ID: o.key()}, values...))
	p.Add(o.Memberships(p.Today)...)
	return nil
}

// academyTrust returns the trust that an academy is to join.
func (p plan) academyTrust(ctx context.Context, uid int) (register.Values, error) {
	if uid == 0 {
		return nil, fault.Invalid("trustUid", "An academy needs an academy trust. Give the one that it joins.")
	}
	return p.groupOfKind(ctx, uid, "trustUid", "an academy trust", register.IsAcademyTrustType)
}

func (p plan) sponsor(ctx context.Context, uid int) (register.Values, error) {
	return p.groupOfKind(ctx, uid, "sponsorUid", "a sponsor", func(kind string) bool { return kind == register.GroupSponsor })
}

func (p plan) groupOfKind(ctx context.Context, uid int, argument, wanted string, suits func(kind string) bool) (register.Values, error) {
	values, err := p.Record(ctx, register.Groups, uid)
	if kind := values.Get(group.Type); err == nil && !suits(kind) {
		return nil, fault.Invalid(argument, "Group %d is not %s. It is %s, of the type %q.", uid, wanted, values.Get(group.Name), p.Codes.Describe(group.Type, kind))
	}
	return values, err
}
