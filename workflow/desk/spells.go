package desk

import (
	"context"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// NumberSpells replaces each [register.LatestSpell] in the changes' keys with the number that it stands for.
func (d *Desk) NumberSpells(ctx context.Context, changes []workflow.Change) error {
	var urns []int
	for _, change := range changes {
		if change.Key.Spell == register.LatestSpell {
			urns = append(urns, change.Key.ID)
		}
	}
	if len(urns) == 0 {
		return nil
	}
	stored, err := d.Records.Naming(ctx, register.MembershipField.URN, urns...)
	spells := map[register.Key]register.Spells{}
	for _, spell := range stored {
		pair := register.Memberships.KeyOf(spell).Pair()
		spells[pair] = append(spells[pair], spell)
	}
	added := map[register.Key]int{}
	for i, change := range changes {
		switch pair := change.Key.Pair(); {
		case change.Key.Spell != register.LatestSpell:
		case change.Action == workflow.ActionCreate:
			changes[i].Key.Spell = spells[pair].Next() + added[pair]
			added[pair]++
		default:
			changes[i].Key.Spell = spells[pair].Latest().Int(register.MembershipField.Spell)
		}
	}
	return err
}
