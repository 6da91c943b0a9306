package request

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// Range is the numbers from First to Last.
type Range struct{ First, Last int }

// The default ranges lie far above the official service's keys.
var (
	DefaultURNs = Range{900_000, 999_999}
	DefaultUIDs = Range{900_000, 999_999}
	DefaultGIDs = Range{900_000_000, 999_999_999}
)

// UnmarshalText reads a range such as "900000-999999".
func (r *Range) UnmarshalText(text []byte) error {
	first, last, _ := strings.Cut(string(text), "-")
	r.First, _ = strconv.Atoi(first)
	r.Last, _ = strconv.Atoi(last)
	if r.First < 1 || r.Last < r.First || r.Last > register.MaxID {
		return fmt.Errorf("%q is not a range such as 900000-999999", text)
	}
	return nil
}

type placeholder struct {
	table *register.Table
	id    int
}

// assignKeys gives each new record its own key, and puts that wherever the changes refer to it. Unless
// the keys are to be kept, they stay negative. Keys are given on drafting, so that every request names
// real ones, and a steward knows a new school's URN before it is approved.
func (s *session) assignKeys(ctx context.Context, changes []workflow.Change, keep bool) error {
	creations, lowest := map[*register.Table][]int{}, 0
	for i, change := range changes {
		if lowest = min(lowest, change.Key.ID, change.Key.Other); KindOf(change) != KindCreate {
			continue
		}
		if change.Key.ID > 0 {
			return fault.New(fault.BadInput, "The register gives a new record its key. Leave it out, or use a negative number to refer to it.")
		}
		creations[change.Table] = append(creations[change.Table], i)
	}
	assigned := map[placeholder]int{}
	for table, indexes := range creations {
		keys, err := s.freeKeys(ctx, table, len(indexes))
		if err != nil {
			return err
		}
		for n, i := range indexes {
			key := &changes[i].Key
			if key.ID == 0 {
				lowest--
				key.ID = lowest
			}
			if assigned[placeholder{table, key.ID}] != 0 {
				return fault.New(fault.BadInput, "Two new records are both numbered %d.", key.ID)
			}
			assigned[placeholder{table, key.ID}] = keys[n]
		}
	}
	if keep && len(assigned) > 0 {
		for i := range changes {
			resolveKeys(&changes[i], assigned)
		}
	}
	return nil
}

func resolveKeys(change *workflow.Change, assigned map[placeholder]int) {
	resolved := func(table *register.Table, id int) int {
		if key := assigned[placeholder{table, id}]; key != 0 {
			return key
		}
		return id
	}
	if ends := change.Table.Ends; change.Table.IsRelation() {
		change.Key.ID, change.Key.Other = resolved(ends[0].Target, change.Key.ID), resolved(ends[1].Target, change.Key.Other)
		return
	}
	change.Key.ID = resolved(change.Table, change.Key.ID)
	change.Edits = slices.Clone(change.Edits)
	for i, edit := range change.Edits {
		if id, err := strconv.Atoi(edit.Value); err == nil && validate.References[edit.Field] != nil {
			change.Edits[i].Value = strconv.Itoa(resolved(validate.References[edit.Field], id))
		}
	}
}

// freeKeys passes over any key that a record has, as one from another register's extract might.
func (s *session) freeKeys(ctx context.Context, table *register.Table, count int) ([]int, error) {
	within := map[*register.Table]Range{register.Establishments: s.config.URNs, register.Groups: s.config.UIDs, register.Governors: s.config.GIDs}[table]
	last, err := s.queries.ChangeRequestLastKey(ctx, dbsqlc.ChangeRequestLastKeyParams{
		Record: table.Name, FirstKey: recordsql.Int4(within.First), LastKey: recordsql.Int4(within.Last),
	})
	if err != nil {
		return nil, fmt.Errorf("find the last key given out: %w", err)
	}
	next, key := max(int(last)+1, within.First), table.Fields[0]
	rows, _ := s.db.Query(ctx, fmt.Sprintf("select %[1]s from %[2]s where %[1]s between $1::bigint and $2 order by 1", key.Column, table.Name), next, within.Last)
	taken, err := pgx.CollectRows(rows, pgx.RowTo[int])
	if err != nil {
		return nil, fmt.Errorf("find the keys in use: %w", err)
	}
	keys := make([]int, 0, count)
	for ; len(keys) < count && next <= within.Last; next++ {
		if _, isTaken := slices.BinarySearch(taken, next); !isTaken {
			keys = append(keys, next)
		}
	}
	if len(keys) < count {
		return nil, fault.New(fault.LimitExceeded, "The range for a new %s, %d to %d, is used up.", key.Label, within.First, within.Last)
	}
	return keys, nil
}

// firstNumber follows the custom by which a number's first digit tells the kind of establishment.
func firstNumber(values register.Values) int {
	switch field := register.EstablishmentField; values.Get(field.Type) {
	case "15":
		return 1000
	case "14", "38", "42", "43":
		return 1100
	case "11":
		return 6000
	case "07", "08", "10", "12", "32", "33", "36", "44":
		return 7000
	case "18", "29", "31":
		return 8000
	default:
		if phase := values.Get(field.Phase); phase == "1" || phase == "2" || phase == "3" {
			return 2000
		}
		return 4000
	}
}

// assignNumbers gives each new establishment that needs one the first number that its authority has never used.
func (s *session) assignNumbers(ctx context.Context, requests []*Request) error {
	field := register.EstablishmentField
	unnumbered := map[*Request]register.Values{}
	for _, r := range requests {
		if r.Kind() != KindCreate || r.Table != register.Establishments {
			continue
		}
		values := r.Record()
		authority, number := values.Get(field.LocalAuthority), values.Int(field.EstablishmentNumber)
		if s.spend(authority, number); number == 0 && authority != validate.NoAuthority && !register.IsChildrensCentreType(values.Get(field.Type)) {
			unnumbered[r] = values
		}
	}
	used := map[string]map[int]bool{}
	for _, r := range requests {
		values := unnumbered[r]
		if values == nil {
			continue
		}
		authority := values.Get(field.LocalAuthority)
		if used[authority] == nil {
			var err error
			if used[authority], err = s.usedNumbers(ctx, authority); err != nil {
				return err
			}
		}
		number := firstNumber(values)
		for used[authority][number] {
			number++
		}
		if number <= field.EstablishmentNumber.Max {
			used[authority][number] = true
			r.Edits = append(r.Edits, workflow.Edit{Field: field.EstablishmentNumber, Value: strconv.Itoa(number)})
			s.spend(authority, number)
		}
	}
	return nil
}

func (s *session) usedNumbers(ctx context.Context, authority string) (map[int]bool, error) {
	used, err := s.Records.UsedNumbers(ctx, authority)
	if err != nil {
		return nil, err
	}
	for i, of := range s.spent.Authorities {
		if of == authority {
			used[int(s.spent.Numbers[i])] = true
		}
	}
	return used, nil
}

func (s *session) spend(authority string, number int) {
	if authority != "" && number != 0 {
		s.spent.Authorities, s.spent.Numbers = append(s.spent.Authorities, authority), append(s.spent.Numbers, recordsql.Int4(number))
	}
}
