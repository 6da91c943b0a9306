package search_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

// world is a node with a small random register, in which values repeat and are often missing.
type world struct {
	*rand.Rand
	t       *testing.T
	node    *apptest.Node
	codes   map[*register.Field][]string
	urns    []int
	lastURN int
	// day dates the next revision.
	day register.Date
}

var (
	field       = register.EstablishmentField
	worldFields = []*register.Field{field.Type, field.Status, field.Phase, field.LocalAuthority, field.Gender, field.SenProvisions}
	worldGroups = map[int]string{
		2001: register.GroupMultiAcademyTrust, 2002: register.GroupSingleAcademyTrust, 2003: register.GroupSponsor,
		2004: register.GroupMultiAcademyTrust, 2005: register.GroupFoundationTrust, 2006: register.GroupMultiAcademyTrust,
	}
	worldTowns = []string{"Leeds", "LEEDS", "York", "Ripon", ""}
)

const worldPlaces = 120

func worldPlace(n int) (easting, northing int) {
	return 400_000 + n*7919%60_000, 410_000 + n*104_729%60_000
}

func newWorld(t *testing.T, seed uint64) *world {
	w := &world{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, node: apptest.Start(t), codes: map[*register.Field][]string{}, lastURN: 100_000, day: "2020-01-31"}
	w.write(func(set *workflow.ChangeSet) error { return set.PutCodes(t.Context(), authorities()...) })
	for _, f := range worldFields {
		all := w.node.Published.Snapshot(t.Context()).Codes().All(f.List)
		for _, code := range all[:min(4, len(all))] {
			w.codes[f] = append(w.codes[f], code.Code)
		}
	}
	// SQL is given latitudes and longitudes, as converting them is not what is being tested.
	places := make([]string, worldPlaces)
	for n := range places {
		easting, northing := worldPlace(n)
		p := gridPoint(easting, northing)
		places[n] = fmt.Sprintf("(%d, %d, %v::float8, %v::float8)", easting, northing, p.Latitude, p.Longitude)
	}
	_, err := w.node.Pool.Exec(t.Context(), "create table place (easting, northing, latitude, longitude) as values "+strings.Join(places, ","))
	require.NoError(t, err)

	var changes []workflow.Change
	for uid, kind := range worldGroups {
		changes = append(changes, apptest.Create(register.Groups, uid, apptest.Fields{
			"name": "Trust " + strconv.Itoa(uid%4), "type": kind, "status": register.GroupOpen, "town": worldTowns[uid%len(worldTowns)],
		}))
	}
	empty := apptest.Create(register.Groups, 2009, apptest.Fields{"name": "Empty", "type": register.GroupSponsor, "status": register.GroupOpen})
	w.apply(append(append(changes, empty), w.creations(400)...))
	return w
}

func (w *world) write(work func(*workflow.ChangeSet) error) {
	_, err := w.node.Writer.Write(w.t.Context(), workflow.Origin{Source: register.SourceAdministration, Actor: "test", At: w.day.Start()}, work)
	require.NoError(w.t, err)
	w.node.CatchUp()
}

func (w *world) apply(changes []workflow.Change) {
	w.write(func(set *workflow.ChangeSet) error { return set.Apply(w.t.Context(), changes...) })
}

// seeded returns the same world with other luck.
func (w *world) seeded(seed uint64) *world {
	other := *w
	other.Rand = rand.New(rand.NewPCG(seed, 1))
	return &other
}

func pick[T any](w *world, options ...T) T { return options[w.IntN(len(options))] }

func (w *world) oneIn(n int) bool { return w.IntN(n) == 0 }

func (w *world) date() string { return fmt.Sprintf("20%02d-0%d-01", 10+w.IntN(6), 1+w.IntN(3)) }

func (w *world) someCodes(f *register.Field) []string {
	codes := []string{pick(w, w.codes[f]...), pick(w, w.codes[f]...)}
	slices.Sort(codes)
	return slices.Compact(codes)
}

func (w *world) school() apptest.Fields {
	values := apptest.Fields{
		"town": pick(w, worldTowns...), "openDate": w.date(), "closeDate": pick(w, w.date(), "2015-03-01", ""),
		"statutoryLowAge": strconv.Itoa(2 + w.IntN(10)), "statutoryHighAge": strconv.Itoa(7 + w.IntN(12)),
	}
	for _, f := range worldFields {
		values[f.Name] = pick(w, w.codes[f]...)
	}
	for _, f := range search.Totalled {
		values[f.Name] = strconv.Itoa(w.IntN(12) * 50)
	}
	values["website"] = "https://school.example/"
	values[field.SenProvisions.Name] = strings.Join(w.someCodes(field.SenProvisions), ",")
	easting, northing := worldPlace(w.IntN(worldPlaces))
	values["easting"], values["northing"] = strconv.Itoa(easting), strconv.Itoa(northing)
	for _, f := range register.Establishments.Fields {
		if _, set := values[f.Name]; set && w.oneIn(8) {
			values[f.Name] = ""
		}
	}
	values["name"] = pick(w, "St Mary's", "St Marys", "OAKFIELD", "Oakfield", "oak", "Zephyr") + pick(w, "", " Academy", " School", " School 2")
	if w.oneIn(20) {
		values["status"] = register.StatusCreatedInError
	}
	return values
}

func (w *world) creations(n int) []workflow.Change {
	var schools, memberships []workflow.Change
	for range n {
		w.lastURN++
		w.urns = append(w.urns, w.lastURN)
		values := w.school()
		values["lastChangedDate"] = w.date()
		schools = append(schools, apptest.Create(register.Establishments, w.lastURN, values))
		memberships = append(memberships, apptest.Relate(register.Memberships, w.lastURN, worldGroupOf(w.lastURN), w.membership()))
		if w.oneIn(3) {
			memberships = append(memberships, apptest.Relate(register.Memberships, w.lastURN, worldGroupOf(w.lastURN+1+w.IntN(3)), w.membership()))
		}
	}
	return append(schools, memberships...)
}

func worldGroupOf(urn int) int { return 2001 + urn%len(worldGroups) }

func (w *world) membership() apptest.Fields {
	return apptest.Fields{"joinedDate": pick(w, "", "2010-02-01", "2011-01-01", "2012-03-01"), "leftDate": pick(w, "", "", "2012-03-01", "2020-08-31")}
}

// edit applies one revision of changes of every kind.
func (w *world) edit() {
	var changes []workflow.Change
	for range 1 + w.IntN(40) {
		changes = append(changes, apptest.Update(register.Establishments, pick(w, w.urns...), w.school()))
	}
	for range 5 {
		urn := pick(w, w.urns...)
		left := workflow.Edit{Field: register.MembershipField.LeftDate, Value: w.membership()["leftDate"]}
		changes = append(changes, workflow.Update(register.Memberships, register.Key{ID: urn, Other: worldGroupOf(urn)}, left))
	}
	for range 3 {
		n := w.IntN(len(w.urns))
		changes = append(changes, workflow.Withdraw(register.Establishments, register.Key{ID: w.urns[n]}))
		w.urns = slices.Delete(w.urns, n, n+1)
	}
	changes = append(changes, apptest.Update(register.Groups, worldGroupOf(w.IntN(9)), apptest.Fields{"name": "Trust " + strconv.Itoa(w.IntN(9))}))
	w.apply(append(changes, w.creations(4)...))
}
