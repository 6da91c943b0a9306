package request

import (
	"context"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

const positionRemedy = " Check the postcode, or give an easting and a northing."

var positionNotes = map[workflow.Placing]string{
	workflow.Unplaced: "It will have no position on the map, so a search by distance will not find it." + positionRemedy,
	workflow.Doubtful: "Nothing is known of that postcode, so it keeps its present position and areas, marked as doubtful." + positionRemedy,
}

// notePositions tells of each new or moved establishment that the register will not be able to place.
func (s *session) notePositions(ctx context.Context, verdicts []Verdict, views []*View) error {
	field := register.EstablishmentField
	postcodes, about, isPlaced := map[int]string{}, map[int]*View{}, map[int]bool{}
	for i, v := range verdicts {
		r := v.Request
		if r.Table != register.Establishments || v.Result == Fails || v.Result == Unchanged || r.callsOff() {
			continue
		}
		values := r.Record()
		if r.Kind() == KindCreate || r.Field() == field.Postcode {
			postcodes[r.Key.ID], about[r.Key.ID] = values.Get(field.Postcode), views[i]
		}
		isPlaced[r.Key.ID] = isPlaced[r.Key.ID] || values.Get(field.Easting) != ""
	}
	if len(postcodes) == 0 {
		return nil
	}
	placings, err := workflow.Records{DB: s.db}.Placings(ctx, postcodes)
	for urn, placing := range placings {
		if !isPlaced[urn] && placing != workflow.Placed {
			about[urn].Notes = append(about[urn].Notes, positionNotes[placing])
		}
	}
	return err
}
