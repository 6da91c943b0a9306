package intent

import (
	"context"
	"slices"
	"strconv"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
)

// MaxMoved is the most establishments that one change moves. The largest authority has under a thousand open.
const MaxMoved = 2000

// AuthorityMove hands establishments to another local authority. Each keeps its establishment number if
// that authority has never used it, and otherwise takes the next free one. Its old DfE number is kept as
// its previous one, by which it can still be found.
type AuthorityMove struct {
	URNs []int
	// To is a code or a name.
	To   string
	Date register.Date
}

// Plan implements [request.Intent].
func (m AuthorityMove) Plan(ctx context.Context, planning *request.Planning) error {
	p, err := begin(planning, m.Date)
	if err != nil {
		return err
	}
	if err := checkURNs(m.URNs, "urns", 1, MaxMoved); err != nil {
		return err
	}
	p.EffectiveDate = max(p.EffectiveDate, m.Date)
	authority, err := p.Codes.Find(register.LocalAuthorities, m.To)
	if err != nil {
		return fault.Invalid("localAuthority", "Local authority: %v", err)
	}
	keys := make([]register.Key, len(m.URNs))
	for i, urn := range m.URNs {
		keys[i] = register.Key{ID: urn}
	}
	slices.SortFunc(keys, register.Key.Compare)
	records, err := p.Records.GetMany(ctx, register.Establishments, keys)
	if err != nil {
		return err
	}
	used, err := p.Records.UsedNumbers(ctx, authority.Code)
	if err != nil {
		return err
	}

	// Those who can keep their numbers do so before any is given out.
	var clashing []register.Key
	for _, key := range keys {
		p.edit(key.ID, establishment.LocalAuthority, authority.Code)
		switch number := records[key].Int(establishment.EstablishmentNumber); {
		case number == 0 || records[key].Get(establishment.LocalAuthority) == authority.Code:
		case used[number]:
			clashing = append(clashing, key)
		default:
			used[number] = true
		}
	}
	for _, key := range clashing {
		number := records[key].Int(establishment.EstablishmentNumber)
		for used[number] {
			number++
		}
		used[number] = true
		p.edit(key.ID, establishment.EstablishmentNumber, strconv.Itoa(number))
	}
	return nil
}
