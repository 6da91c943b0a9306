package tour

import (
	"context"
	"slices"
	"strconv"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/internal/access/auth"
)

// fate is how far a scene's requests get.
type fate int

const (
	sent fate = iota
	drafted
	approved
	rejected
)

// scene is one proposal by one of the schools, whose values alternate with their fields' names.
type scene struct {
	daysAgo, school int
	fate            fate
	note            string
	values          []string

	urn int
}

func story(cast []api.EstablishmentRow) []scene {
	places := func(school, more int) string {
		return strconv.Itoa(cast[min(school, len(cast)-1)].NumberOfPupils/10*10 + more)
	}
	scenes := []scene{
		{daysAgo: 75, fate: approved, note: "Our new head starts this term.", values: []string{"headFirstName", "Morgan", "headLastName", "Ashdown"}},
		{daysAgo: 61, school: 1, fate: approved, values: []string{"capacity", places(1, 61)}},
		{daysAgo: 48, values: []string{"telephone", "01632 960123"}},
		{daysAgo: 33, fate: rejected, values: []string{"capacity", places(0, 401)}},
		{daysAgo: 20, fate: approved, note: "The new classrooms are open.", values: []string{"capacity", places(0, 91)}},
		{daysAgo: 12, school: 2, note: "The entrance has moved.", values: []string{"street", "1 Orchard Approach"}},
		{daysAgo: 4, school: 1, note: "Our head has retired.", values: []string{"headFirstName", "Robin", "headLastName", "Fairweather"}},
		{daysAgo: 2, school: 3, values: []string{"capacity", places(3, 31)}},
		{daysAgo: 1, note: "The head now leads both of our sites.", values: []string{"headJobTitle", "Executive headteacher"}},
		{fate: drafted, values: []string{"siteName", "Main site"}},
	}
	// A very small register has fewer schools to cast.
	scenes = slices.DeleteFunc(scenes, func(s scene) bool { return s.school >= len(cast) })
	for i := range scenes {
		scenes[i].urn = cast[scenes[i].school].Urn
	}
	return scenes
}

func (g Guide) as(ctx context.Context, email string) (context.Context, error) {
	account, err := g.Account(ctx, email)
	if err != nil {
		return nil, err
	}
	return auth.WithViewer(ctx, account.Viewer()), nil
}

func (g Guide) play(ctx context.Context, s scene) error {
	proposer, options := school, api.ProposalOptions{Note: s.note, AcknowledgeWarnings: true}
	if s.school != 0 {
		proposer = neighbours
	}
	if s.fate == drafted {
		options.Mode = api.ProposalModeDraft
	}
	var changes []api.FieldChangeInput
	for pair := range slices.Chunk(s.values, 2) {
		changes = append(changes, api.FieldChangeInput{Field: pair[0], Value: pair[1]})
	}
	g.Clock.GoBack(s.daysAgo)
	ctx, err := g.as(ctx, proposer)
	if err != nil {
		return err
	}
	proposed, err := api.ProposeEdit(ctx, g.API, api.RecordInput{Urn: s.urn}, changes, options)
	if err := failure(proposed.Outcome.UserErrors, err); err != nil || s.fate != approved && s.fate != rejected {
		return err
	}

	var ids []string
	for _, request := range proposed.Outcome.ChangeRequests {
		ids = append(ids, request.Id)
	}
	g.Clock.GoBack(s.daysAgo - 1)
	if ctx, err = g.as(ctx, authority); err != nil {
		return err
	}
	if s.fate == rejected {
		done, err := api.Reject(ctx, g.API, ids, nil, "That is more than the building holds. Please check the figure.", "")
		return failure(done.Outcome.UserErrors, err)
	}
	done, err := api.Approve(ctx, g.API, ids, nil, "", "")
	return failure(done.Outcome.UserErrors, err)
}
