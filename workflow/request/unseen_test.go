package request_test

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/bulk"
	"github.com/gias-register/gias/workflow/intent"
	"github.com/gias-register/gias/workflow/request"
)

// spot is one field of one record or, with no field, the record's being there.
type spot struct {
	table *register.Table
	key   register.Key
	field string
}

// sight is the register as someone read it.
type sight struct {
	revision int
	values   map[spot]string
}

// followers change by themselves, as the domain's rules say, so nobody need have seen them.
var followers = []string{"status", "previousLocalAuthority", "previousEstablishmentNumber"}

func (o *office) look() sight {
	clock, err := revisions.Read(o.t.Context(), o.Pool)
	require.NoError(o.t, err)
	seen := sight{clock.Latest, map[spot]string{}}
	for _, table := range []*register.Table{schools, groups, governors, register.Memberships, register.Links} {
		require.NoError(o.t, workflow.Records{DB: o.Pool}.Each(o.t.Context(), table.Fields, func(record register.Values) {
			seen.values[spot{table, table.KeyOf(record), ""}] = "there"
			for _, field := range table.Fields {
				if value := record.Get(field); value != "" && !field.Derived && !slices.Contains(followers, field.Name) {
					seen.values[spot{table, table.KeyOf(record), field.Name}] = value
				}
			}
		}))
	}
	return seen
}

// actor acts on what they last read, however old that is.
type actor struct {
	authtest.User
	sight

	sheet []byte
	// inbox holds the requests that awaited them when they looked.
	inbox []*request.Request
}

// play is one seeded run of several actors.
type play struct {
	*office
	*rand.Rand

	turn int
	// official is what the import last gave each school, and has therefore seen.
	official map[spot]string
}

func pick[T any](p *play, among ...T) T { return among[p.IntN(len(among))] }

func (p *play) urn() int { return pick(p, larkfield, brook) }

// fresh is a value that nobody has given before.
func (p *play) fresh() string { return strconv.Itoa(1000 + p.turn) }

func (p *play) day() register.Date { return register.Date("2030-07-01").AddDate(0, 0, p.turn) }

func (p *play) refresh(a *actor) {
	a.sight = p.look()
	file, err := p.Bulk.Template(a.Context(p.t), bulk.Template{Kind: bulk.Establishments, Format: bulk.CSV, Fields: []string{"capacity", "numberOfPupils"}})
	require.NoError(p.t, err)
	a.sheet = file.Content
	a.inbox, _, err = p.Requests.List(a.Context(p.t), request.Filter{Queue: request.AwaitingMyDecision}, 10, 0)
	require.NoError(p.t, err)
}

func (p *play) send(a *actor, proposal request.Proposal) {
	proposal.BasedOn, proposal.AcknowledgeWarnings = a.revision, true
	_, err := p.Requests.Propose(a.Context(p.t), proposal)
	require.NoError(p.t, err)
}

func (p *play) edit(a *actor) {
	urn, field := p.urn(), pick(p, "capacity", "numberOfPupils")
	proposal := edits(schools, urn, field, p.fresh())
	if p.IntN(2) == 0 {
		proposal.Changes[0].Edits[0].Expected = new(a.values[spot{schools, id(urn), field}])
	}
	p.send(a, proposal)
}

func (p *play) create(a *actor) {
	p.send(a, creation(schools, "name", "School "+p.fresh(), "type", "01", "phase", "2", "localAuthority", "201"))
}

func (p *play) join(a *actor) {
	urn, uid := pick(p, oakAcademy, elmAcademy), pick(p, woodTrust, singleTrust)
	p.send(a, pick(p,
		intending(intent.Join{URN: urn, UID: uid, Date: register.Date("2020-01-01").AddDate(0, 0, p.turn)}),
		intending(intent.Leave{URN: urn, UID: uid, Date: register.Date("2025-01-01").AddDate(0, 0, p.turn)}),
		request.Proposal{Changes: []workflow.Change{workflow.Withdraw(register.Memberships, register.Key{ID: urn, Other: uid})}}))
}

func (p *play) link(a *actor) {
	key := register.Key{ID: larkfield, Other: brook}
	p.send(a, pick(p,
		intending(intent.Link{Key: key, Type: "Other", Date: p.day()}), intending(intent.Unlink{Key: key}),
		request.Proposal{Changes: []workflow.Change{workflow.Set(key, register.LinkField.EstablishedDate, string(p.day()))}}))
}

func (p *play) govern(a *actor) {
	gid := pick(p, larkfieldChair, request.DefaultGIDs.First+p.IntN(3))
	p.send(a, pick(p,
		creation(governors, "urn", "100001", "role", "2", "forename", "Di", "surname", "Dale "+p.fresh(), "appointedDate", "2030-01-01", "termEndDate", "2034-01-01"),
		edits(governors, gid, "surname", "Name "+p.fresh()), edits(governors, gid, "termEndDate", string(p.day())),
		request.Proposal{Changes: []workflow.Change{workflow.Withdraw(governors, id(request.DefaultGIDs.First+p.IntN(3)))}}))
}

func (p *play) restructure(a *actor) {
	p.send(a, intending(pick[request.Intent](p,
		intent.TrustMove{URN: oakAcademy, TrustUID: pick(p, woodTrust, singleTrust), Date: register.Date("2026-01-01").AddDate(0, 0, p.turn)},
		intent.AuthorityMove{URNs: []int{farway}, To: pick(p, "201", "202"), Date: "2030-01-01"})))
}

// upload changes one cell of the sheet that the actor downloaded.
func (p *play) upload(a *actor) {
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(a.sheet, []byte("\ufeff")))).ReadAll()
	require.NoError(p.t, err)
	if len(rows) < 2 {
		return
	}
	rows[1+p.IntN(min(2, len(rows)-1))][2+p.IntN(2)] = p.fresh()
	var content bytes.Buffer
	require.NoError(p.t, csv.NewWriter(&content).WriteAll(rows))
	ctx := a.Context(p.t)
	upload, err := p.Bulk.Preview(ctx, sheet.File{Name: "sheet.csv", Data: bytes.NewReader(content.Bytes()), Size: int64(content.Len())}, bulk.Options{})
	require.NoError(p.t, err)
	if upload.Counts.Fails == 0 {
		_, err = p.Bulk.ConfirmHere(ctx, upload.ID, bulk.Choice{AcknowledgeWarnings: true}, nil)
		require.NoError(p.t, err)
	}
}

// decide approves what the actor read, and returns that as all that they have seen.
func (p *play) decide(a *actor) (before, after map[spot]string) {
	if len(a.inbox) == 0 {
		return nil, nil
	}
	read := pick(p, a.inbox...)
	step := request.Step{Selection: request.Selection{IDs: []int64{read.ID}}, Event: request.EventApprove, Versions: map[int64]int{read.ID: read.Version}}
	if read.Field() == nil || read.Set.IsIndivisible {
		step.Event, step.Reason = request.EventReject, "Not now."
	}
	_, err := p.Requests.Take(a.Context(p.t), step)
	require.NoError(p.t, err)
	at := spot{read.Table, read.Key, cmp.Or(read.Field(), new(register.Field)).Name}
	return map[spot]string{at: read.OldValue()}, map[spot]string{at: read.NewValue()}
}

// rework has a waiting request returned, changed and sent again, behind its approvers' backs.
func (p *play) rework(*actor) {
	ctx := p.school.Context(p.t)
	waiting, _, err := p.Requests.List(ctx, request.Filter{Queue: request.MyRequests, States: []request.State{request.Submitted}, Fields: []string{"capacity", "numberOfPupils"}}, 10, 0)
	require.NoError(p.t, err)
	for _, r := range waiting {
		p.take(p.backOffice, request.EventReturn, r)
		p.must(p.Requests.Amend(ctx, request.Amendment{ID: r.ID, Edits: values(schools, r.Field().Name, p.fresh()), AcknowledgeWarnings: true}))
		p.take(p.school, request.EventSubmit, r)
	}
}

// load imports a file that may change either school's capacity, and returns what the last one said.
func (p *play) load() (before map[spot]string) {
	before, content := maps.Clone(p.official), "URN,EstablishmentName,SchoolCapacity\n"
	p.official[spot{schools, id(p.urn()), "capacity"}] = p.fresh()
	for urn, name := range map[int]string{larkfield: "Larkfield", brook: "Brook"} {
		content += fmt.Sprintf("%d,%s,%s\n", urn, name, p.official[spot{schools, id(urn), "capacity"}])
	}
	p.Import(apptest.File(p.t, "edubasealldata"+register.Date("2020-01-01").AddDate(0, 0, p.turn).Time().Format("20060102")+".csv", content))
	return before
}

// Actors make every kind of change from views that have gone stale. Whatever a turn replaces or removes
// must be what its actor had read, and an approval must set the value that its approver read.
func TestNoValueIsReplacedBySomeoneWhoHadNotSeenIt(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	p := &play{office: o, Rand: rand.New(rand.NewPCG(2030, 14)), official: map[spot]string{}}
	other := authtest.NewUser(t, o.Pool, "colleague@example.org", auth.Scope{Group: auth.BackOffice})
	actors := []*actor{{User: o.school}, {User: o.school}, {User: o.authority}, {User: o.backOffice}, {User: other}}
	p.load()
	for _, a := range actors {
		p.refresh(a)
	}
	acts := map[string]func(*actor){
		"edit": p.edit, "creation": p.create, "membership": p.join, "link": p.link, "governor": p.govern, "structure": p.restructure, "sheet": p.upload, "rework": p.rework,
	}
	kinds := append(slices.Sorted(maps.Keys(acts)), "edit", "edit", "decision", "decision", "import")
	effective, staleTurns, was := map[string]int{}, 0, o.look()
	for p.turn = 1; p.turn <= 400; p.turn++ {
		a, kind := pick(p, actors...), pick(p, kinds...)
		if p.IntN(3) == 0 {
			p.refresh(a)
		}
		seen, wanted := a.values, map[spot]string(nil)
		switch kind {
		case "decision":
			seen, wanted = p.decide(a)
		case "import":
			seen = p.load()
		default:
			acts[kind](a)
		}
		is := o.look()
		for at, value := range was.values {
			if is.values[at] != value {
				require.Equal(t, value, seen[at], "turn %d, %s: %s of %s", p.turn, kind, at.field, at.table.Describe(at.key))
			}
		}
		if is.revision != was.revision {
			for at, value := range wanted {
				require.Equal(t, value, is.values[at], "turn %d", p.turn)
			}
			if effective[kind]++; a.revision != was.revision {
				staleTurns++
			}
		}
		was = is
	}
	for _, kind := range slices.DeleteFunc(kinds, func(kind string) bool { return kind == "rework" }) {
		require.Positive(t, effective[kind], "no %s took effect", kind)
	}
	require.Greater(t, staleTurns, 20, "a stale view stops only what it must")
}
