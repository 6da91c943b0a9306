package published_test

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
)

// chronicle is a small random register that changes once a month, with a node that follows it.
type chronicle struct {
	*rand.Rand
	t      *testing.T
	pool   *pgxpool.Pool
	writer *workflow.Writer
	node   *published.Register
	now    time.Time
	// held has the keys of the records that exist, whether public or not.
	held map[*register.Table]map[register.Key]bool
}

type fields = map[string]string

type clientKey struct{}

var (
	nameWords   = []string{"Alder", "Birch", "Cedar", "Damson", "Elm", "Foxglove", "Gorse", "Hazel", "Ivy", "Juniper", "Kestrel", "Larch"}
	authorities = []string{"201", "202", "203"}
	schoolTypes = []string{"01", "02", "34"}
)

const firstURN, schoolCount, firstUID, groupCount, governorCount = 100_001, 60, 2001, 4, 30

func newChronicle(t *testing.T, seed uint64) *chronicle {
	c := &chronicle{
		Rand: rand.New(rand.NewPCG(seed, 0)), t: t, pool: testenv.Database(t),
		now: time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC), held: map[*register.Table]map[register.Key]bool{},
	}
	clock := func() time.Time { return c.now }
	c.writer = workflow.NewWriter(workflow.Config{Pool: c.pool, Now: clock, EnqueuePublish: func(context.Context, pgx.Tx, int) error { return nil }})
	c.node = published.New(published.Config{Pool: c.pool, PastDays: 3, Now: clock, ClientOf: func(ctx context.Context) string {
		client, _ := ctx.Value(clientKey{}).(string)
		return client
	}})
	for _, table := range register.Tables {
		c.held[table] = map[register.Key]bool{}
	}
	require.NoError(t, c.node.Sync(t.Context()))
	return c
}

func (c *chronicle) pick(options ...string) string { return options[c.IntN(len(options))] }

// apply makes the month's revision, and moves the clock on.
func (c *chronicle) apply(build func(set *workflow.ChangeSet) error) int {
	c.t.Helper()
	revision, err := c.writer.Write(c.t.Context(), workflow.Origin{Source: register.SourceAdministration, Actor: "test"}, build)
	require.NoError(c.t, err)
	require.NoError(c.t, c.node.Sync(c.t.Context()))
	c.now = c.now.AddDate(0, 1, 0)
	return revision
}

func (c *chronicle) write(changes ...workflow.Change) {
	c.t.Helper()
	c.apply(func(set *workflow.ChangeSet) error { return set.Apply(c.t.Context(), changes...) })
}

// put creates a record, or gives one that exists the values.
func (c *chronicle) put(table *register.Table, key register.Key, values fields) workflow.Change {
	var edits []workflow.Edit
	for _, name := range slices.Sorted(maps.Keys(values)) {
		edits = append(edits, workflow.Named(table, name, values[name]))
	}
	if c.held[table][key] {
		return workflow.Update(table, key, edits...)
	}
	c.held[table][key] = true
	return workflow.Create(table, key, edits...)
}

// turn makes a revision in which about so many records of each kind are made, changed, hidden or withdrawn.
func (c *chronicle) turn(size int) int {
	c.t.Helper()
	return c.apply(func(set *workflow.ChangeSet) error {
		if err := c.nameAuthorities(set); err != nil {
			return err
		}
		for range size {
			for _, change := range c.changes() {
				if err := set.Apply(c.t.Context(), change); err != nil {
					return err
				}
			}
		}
		_, err := set.TurnTerms(c.t.Context())
		return err
	})
}

// nameAuthorities adds them in the first revision, and renames them in a few others.
func (c *chronicle) nameAuthorities(set *workflow.ChangeSet) error {
	if c.node.Revision() > 0 && c.IntN(8) > 0 {
		return nil
	}
	codes := make([]register.Code, len(authorities))
	for i, code := range authorities {
		codes[i] = register.Code{List: register.LocalAuthorities.Name, Code: code, Name: c.pick("North", "South") + code}
	}
	return set.PutCodes(c.t.Context(), codes...)
}

func (c *chronicle) changes() []workflow.Change {
	school, group := register.Key{ID: firstURN + c.IntN(schoolCount)}, register.Key{ID: firstUID + c.IntN(groupCount)}
	if c.held[register.Establishments][school] && c.IntN(10) == 0 {
		return []workflow.Change{c.withdraw(school)}
	}
	changes := []workflow.Change{
		c.put(register.Establishments, school, c.school(c.held[register.Establishments][school])),
		c.put(register.Groups, group, fields{
			"name": nameWords[group.ID%len(nameWords)] + c.pick(" Trust", " Trust", " Learning"), "type": register.GroupMultiAcademyTrust, "status": register.GroupOpen,
		}),
	}
	switch membership := (register.Key{ID: school.ID, Other: group.ID}); {
	case c.held[register.Memberships][membership] && c.IntN(3) == 0:
		delete(c.held[register.Memberships], membership)
		changes = append(changes, workflow.Withdraw(register.Memberships, membership))
	case c.IntN(3) > 0:
		changes = append(changes, c.put(register.Memberships, membership, fields{"joinedDate": c.date(), "leftDate": c.pick("", "", "", c.date())}))
	}
	return append(changes, c.put(register.Governors, register.Key{ID: 1 + c.IntN(governorCount)}, fields{
		"uid": strconv.Itoa(group.ID), "surname": c.pick(nameWords...), "role": c.pick("1", "2"), "termEndDate": c.pick("", c.date()),
	}))
}

func (c *chronicle) withdraw(school register.Key) workflow.Change {
	delete(c.held[register.Establishments], school)
	maps.DeleteFunc(c.held[register.Memberships], func(key register.Key, _ bool) bool { return key.ID == school.ID })
	return workflow.Withdraw(register.Establishments, school)
}

func (c *chronicle) date() string { return fmt.Sprintf("%d-%02d-01", 2018+c.IntN(4), 1+c.IntN(12)) }

func (c *chronicle) school(exists bool) fields {
	values := fields{
		"name": c.pick(nameWords...) + " " + c.pick(nameWords...), "localAuthority": c.pick(authorities...), "type": c.pick(schoolTypes...),
		"establishmentNumber": c.pick("1001", "1002", "1003"), "previousEstablishmentNumber": c.pick("", "", "1004"),
		"status":         c.pick("1", "1", "1", "1", "3", "2", "2", "4", register.StatusCreatedInError),
		"numberOfPupils": strconv.Itoa(c.IntN(500)), "telephone": c.pick("", "01134960001", "01134960002"),
		"easting": strconv.Itoa(400_000 + c.IntN(50_000)), "northing": strconv.Itoa(400_000 + c.IntN(50_000)),
	}
	if exists {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			if c.IntN(3) > 0 {
				delete(values, name)
			}
		}
	}
	return values
}

func (c *chronicle) present() *published.Snapshot { return c.node.Snapshot(c.t.Context()) }

// at returns a new request's view of a revision.
func (c *chronicle) at(revision int) *published.Snapshot {
	c.t.Helper()
	return must(c.present().At(revision))(c.t)
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}
