package plan_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

var firstSeed, seeds = flag.Uint64("seed", 0, "The first seed of the random sequences."), flag.Uint64("seeds", 2, "How many random sequences to run.")

const stepsInASequence = 150

// sequence is an office under random operations, any of which the register may refuse.
type sequence struct {
	*office
	*rand.Rand

	// sets are the change sets so far, and accepted counts the operations of each kind that were not refused.
	sets     []string
	accepted map[string]int
	// staying holds each establishment's closure fields from when it was last seen with no close date.
	staying map[string]string
}

func TestRandomChangesOverTimeKeepTheRegisterTrue(t *testing.T) {
	t.Parallel()
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s, copied := newSequence(t, seed), &mirror{records: map[string]map[string]string{}}
			steps := []func(){s.change, s.change, s.change, s.changeAndUndo, s.planAndCallOff, s.planAndCallOff, s.movePlan, s.callOff, s.undo, s.decide, s.passTime}
			for range stepsInASequence {
				s.noteStaying()
				pick(s, steps)()
				s.requireClosedSchoolsHaveNoTies()
				s.requireTrustSpellsApart()
				s.requireTotalsEqualRows()
				copied.requireFaithful(s.office)
			}
			t.Log(s.accepted)
			for _, kind := range []string{"movePlan", "callOffPlan", "reverseChangeRequests", "restored"} {
				require.Greater(t, s.accepted[kind], 4, kind)
			}
			require.Greater(t, len(s.accepted), 12, "most kinds of operation are accepted at least once")
		})
	}
}

func newSequence(t *testing.T, seed uint64) *sequence {
	s := &sequence{office: newOffice(t), Rand: rand.New(rand.NewPCG(2030, seed)), accepted: map[string]int{}, staying: map[string]string{}}
	for i := range 7 {
		maintained, academy := 100010+i, 100020+i
		s.Apply(school(maintained, fmt.Sprint("School ", i), "01", nil), school(academy, fmt.Sprint("Academy ", i), "34", nil),
			apptest.Relate(register.Memberships, academy, 5001+i%2*2, apptest.Fields{"joinedDate": "2018-01-01"}),
			governor(10+i, maintained, "2", "Parent", ""), governor(20+i, academy, "9", "Local", ""))
	}
	return s
}

func pick[T any](s *sequence, from []T) (picked T) {
	if len(from) > 0 {
		picked = from[s.IntN(len(from))]
	}
	return picked
}

// oneOf picks one of the values that a statement selects, or a key that names nothing.
func (s *sequence) oneOf(sql string) string { return cmp.Or(pick(s, s.rows(sql)), "1") }

// day is today or close to it, so that plans meet each other and their eves. It is at least some days ahead.
func (s *sequence) day(least int) register.Date {
	return s.today().AddDate(0, 0, max(least, pick(s, []int{-20, -1, 0, 1, 2, 3, 8, 30, 60})))
}

// operation returns a mutation without its options or its closing bracket.
func (s *sequence) operation(day register.Date) string {
	school := func(condition string) string {
		return s.oneOf("select urn::text from establishment where is_public and " + condition)
	}
	group := func(condition string) string {
		return s.oneOf("select uid::text from establishment_group where is_public and " + condition)
	}
	const maintained, academy, trusts = "type_code = '01' and status_code <> '2'", "type_code = '34' and status_code <> '2'", "type_code in ('06', '10')"
	name, either := fmt.Sprintf(`{field: "name", value: "New %d"}`, s.Uint32()), pick(s, []string{maintained, academy})
	return pick(s, []func() string{
		func() string { return fmt.Sprintf(`closeEstablishment(urn: %s, closeDate: %q`, school(either), day) },
		func() string {
			return fmt.Sprintf(`proposeChangeRequests(record: {urn: %s}, changes: [{field: "closeDate", value: %q}]`, school("true"), day)
		},
		func() string {
			return fmt.Sprintf(`proposeChangeRequests(record: {urn: %s}, changes: [{field: "closeDate"}]`, school("close_date is not null"))
		},
		func() string {
			return fmt.Sprintf(`convertToAcademy(urn: %s, trustUid: %s, date: %q`, school(maintained), group(trusts), day)
		},
		func() string {
			return fmt.Sprintf(`mergeEstablishments(leadUrn: %s, urns: [%s], values: [%s], date: %q`, school(either), school(either), pick(s, []string{"", name}), day)
		},
		func() string {
			return fmt.Sprintf(`amalgamateEstablishments(urns: [%s, %s], values: [%s], date: %q`, school(either), school(either), name, day)
		},
		func() string {
			return fmt.Sprintf(`moveAcademyToTrust(urn: %s, trustUid: %s, date: %q`, school(academy), group(trusts), day)
		},
		func() string {
			return fmt.Sprintf(`moveAcademyToTrust(urn: %s, trustUid: %s, date: %q`, school("urn in (100004, 100020)"), group(trusts), day)
		},
		func() string {
			return fmt.Sprintf(`convertToMultiAcademyTrust(uid: %s, copyGovernors: true, date: %q`, group("type_code = '10'"), day)
		},
		func() string {
			return fmt.Sprintf(`moveToLocalAuthority(urns: [%s], localAuthority: %q, date: %q`, school(either), pick(s, []string{"201", "202"}), day)
		},
		func() string {
			return fmt.Sprintf(`createEstablishment(values: [%s, {field: "type", value: "01"}, {field: "phase", value: "2"}, {field: "localAuthority", value: "201"},
				{field: "numberOfPupils", value: "30"}, {field: "openDate", value: %q}]`, name, day)
		},
		func() string {
			return fmt.Sprintf(`addGroupMember(uid: %s, member: {urn: %s, joinedDate: %q}`, group("type_code = '01'"), school(maintained), day)
		},
		func() string {
			return fmt.Sprintf(`addGroupMember(uid: %s, member: {urn: %s, joinedDate: %q}`, group(trusts), school("urn not in (select urn from membership where left_date is null) and type_code = '34'"), day)
		},
		func() string {
			return fmt.Sprintf(`removeGroupMember(%s, leftDate: %q`, cmp.Or(pick(s, s.rows("select concat('urn: ', urn, ', uid: ', uid) from membership where left_date is null")), "urn: 1, uid: 1"), day)
		},
		func() string {
			return fmt.Sprintf(`closeGroup(uid: %s, closeDate: %q`, group("uid not in (5001, 5003)"), day)
		},
		func() string {
			return fmt.Sprintf(`appointGovernor(body: {urn: %s}, values: [{field: "role", value: "2"}, {field: "forename", value: "Bo"}, {field: "surname", value: "Birch"},
				{field: "appointedDate", value: %q}, {field: "termEndDate", value: %q}]`, school("type_code = '01'"), day, day.AddDate(0, 2, 0))
		},
		func() string {
			return fmt.Sprintf(`endGovernor(gid: %s, termEndDate: %q`, s.oneOf("select gid::text from governor"), day)
		},
	})()
}

// try sends an operation, and returns its payload if it was accepted.
func (s *sequence) try(as *apptest.Client, operation string) (payload gjson.Result, isAccepted bool) {
	payload = s.send(as, "%s, %s)", operation, anyway)
	refusals := payload.Get("userErrors.#.message").Array()
	s.t.Log(s.today(), strings.Join(strings.Fields(operation), " "), payload.Get("changeRequests.0.[changeSet.id,state]"), refusals)
	if len(refusals) > 0 {
		return payload, false
	}
	name, _, _ := strings.Cut(operation, "(")
	s.accepted[name]++
	s.sets = append(s.sets, payload.Get("changeRequests.0.changeSet.id").String())
	return payload, true
}

func (s *sequence) must(operation string, args ...any) {
	payload, isAccepted := s.try(s.backOffice, fmt.Sprintf(operation, args...))
	require.True(s.t, isAccepted, payload.Get("userErrors").Raw)
}

// someone is usually back office, whose changes need no review.
func (s *sequence) someone() *apptest.Client {
	return pick(s, []*apptest.Client{s.backOffice, s.backOffice, s.backOffice, s.academies, s.trust})
}

func (s *sequence) change() { s.try(s.someone(), s.operation(s.day(-20))) }

func (s *sequence) undo() {
	s.try(s.someone(), fmt.Sprintf(`reverseChangeRequests(changeSetId: %q`, cmp.Or(pick(s, s.sets[max(len(s.sets)-8, 0):]), "1")))
}

func (s *sequence) decide() {
	if set := pick(s, s.rows("select distinct set_id::text from change_request where state = 'SUBMITTED'")); set != "" {
		s.t.Log(s.today(), "approve", set, s.send(s.backOffice, approving, set).Get("userErrors.#.message"))
	}
}

func (s *sequence) passTime() { s.dawn(s.today().AddDate(0, 0, pick(s, []int{1, 1, 2, 7, 31}))) }

func (s *sequence) changeAndUndo() {
	operation, before := s.operation(s.day(-20)), s.everything()
	payload, isAccepted := s.try(s.backOffice, operation)
	// Moving back to an authority is a move like any other, and records where from.
	if isAccepted && payload.Get("changeRequests.0.state").String() == "APPLIED" && !strings.HasPrefix(operation, "moveToLocalAuthority") {
		s.must(`reverseChangeRequests(changeSetId: %q`, s.sets[len(s.sets)-1])
		require.Equal(s.t, before, s.everything())
	}
}

func (s *sequence) plansByID() map[string]gjson.Result {
	byID := map[string]gjson.Result{}
	for _, p := range s.backOffice.Query(`{ plans(first: 100) { nodes { id date heldIn { id } parts { role record { urn } } } } }`, nil).Get("plans.nodes").Array() {
		byID[p.Get("id").String()] = p
	}
	return byID
}

// planAndCallOff compares every field, if the operation has made a plan of its own and changed no other.
func (s *sequence) planAndCallOff() {
	before, others := s.everything(), s.plansByID()
	closed := s.rows("select urn::text from establishment where status_code = '2'")
	s.try(s.backOffice, s.operation(s.day(2)))
	made := s.plansByID()
	for id, p := range others {
		if made[id].Raw != p.Raw {
			return
		}
		delete(made, id)
	}
	// Editing a closed school's date reopens it, and calling off the closure that it then has leaves it open.
	if len(made) != 1 || !slices.Equal(closed, s.rows("select urn::text from establishment where status_code = '2'")) {
		return
	}
	for id := range made {
		for range s.IntN(3) {
			s.try(s.backOffice, fmt.Sprintf(`movePlan(id: %q, date: %q`, id, s.day(2)))
		}
		s.must(`callOffPlan(id: %q`, id)
	}
	require.Equal(s.t, before, s.everything())
	s.accepted["restored"]++
}

func (s *sequence) anyPlan() gjson.Result {
	plans := s.plansByID()
	return plans[pick(s, slices.Sorted(maps.Keys(plans)))]
}

func (s *sequence) movePlan() {
	s.try(s.someone(), fmt.Sprintf(`movePlan(id: %q, date: %q`, s.anyPlan().Get("id"), s.day(-20)))
}

func (s *sequence) closureFields(condition string) map[string]string {
	byURN := map[string]string{}
	for _, row := range s.rows("select concat(urn, ' ', close_date, ' ', reason_closed_code) from establishment where " + condition) {
		urn, fields, _ := strings.Cut(row, " ")
		byURN[urn] = fields
	}
	return byURN
}

func (s *sequence) noteStaying() { maps.Copy(s.staying, s.closureFields("close_date is null")) }

// callOff takes a plan of any age, whatever has happened since it was made.
func (s *sequence) callOff() {
	p, as := s.anyPlan(), s.someone()
	id := p.Get("id").String()
	if id == "" || as != s.backOffice {
		s.try(as, fmt.Sprintf(`callOffPlan(id: %q`, id))
		return
	}
	before := s.everything()
	s.must(`callOffPlan(id: %q`, id)
	require.NotContains(s.t, s.plansByID(), id)
	if p.Get("heldIn.id").Exists() {
		require.Equal(s.t, before, s.everything())
		return
	}
	now := s.closureFields("is_public")
	for _, part := range p.Get(`parts.#(record.urn>0)#`).Array() {
		switch urn := part.Get("record.urn").String(); part.Get("role").String() {
		case "CLOSES":
			require.Equal(s.t, s.staying[urn], now[urn], urn)
		case "OPENS":
			require.NotContains(s.t, now, urn)
		}
	}
}
