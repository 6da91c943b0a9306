package desk

import (
	"context"

	"github.com/gias-register/gias/internal/register"
)

// Successions applies [register.Successions] to links, with the dates that the register holds.
func (d *Desk) Successions(ctx context.Context, links []*register.Link) ([]register.Succession, error) {
	return register.Successions(links, func(urns []int) ([]*register.Establishment, error) {
		keys := make([]register.Key, len(urns))
		for i, urn := range urns {
			keys[i].ID = urn
		}
		found, err := d.Records.GetMany(ctx, register.Establishments, keys)
		establishments := make([]*register.Establishment, len(keys))
		for i, key := range keys {
			if values := found[key]; values != nil {
				establishments[i] = register.NewEstablishment(values, d.Codes)
			}
		}
		return establishments, err
	})
}
