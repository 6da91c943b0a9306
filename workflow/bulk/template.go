package bulk

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/where"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
)

// Template asks for a sheet that is prefilled with the records which the viewer may edit.
type Template struct {
	Kind   Kind
	Format Format
	// Fields names the columns after the key. By default they are all that can be edited.
	Fields []string
	// LocalAuthority, a code or a name, URN and UID each narrow the rows, unless they are zero.
	LocalAuthority string
	URN, UID       int
	// IncludeEnded adds closed establishments, and appointments and memberships that are over.
	IncludeEnded bool
}

var (
	governor = register.GovernorField

	newEstablishmentFields = []*register.Field{
		establishment.Name, establishment.Type, establishment.Phase, establishment.LocalAuthority, establishment.OpenDate,
		establishment.StatutoryLowAge, establishment.StatutoryHighAge, establishment.Gender, establishment.Capacity,
		establishment.Street, establishment.Town, establishment.Postcode,
	}
	// identifying are the columns that a template always begins with.
	identifying = map[Kind][]*register.Field{
		Establishments: {establishment.URN, establishment.Name},
		Governors:      {governor.GID, governor.URN, governor.UID},
		Memberships:    {membership.URN, membership.UID},
	}
)

// Template returns a sheet that changes nothing if it is uploaded as it is, however much later.
func (s *Service) Template(ctx context.Context, t Template) (*File, error) {
	at, leave, err := s.sitDown(ctx)
	if err != nil {
		return nil, err
	}
	defer leave()
	fields, err := t.fields(at.Keyring.CanSeal())
	if err != nil {
		return nil, err
	}
	var columns []format.Column
	for _, field := range fields {
		columns = append(columns, format.Column{Header: field.Label, Type: columnType(field)})
	}
	stem := strings.ReplaceAll(strings.ToLower(string(t.Kind)), "_", "-") + "-template"
	if t.Kind == NewEstablishments {
		return writeFile(stem, t.Format, append(columns, textColumns(predecessorHeader, trustHeader, sponsorHeader)...), func(func([]string) error) error { return nil })
	}
	if t.Kind != Establishments {
		columns = append(columns, textColumns(establishmentName, groupName)...)
	}
	columns = append(columns, format.Column{Header: revisionHeader, Type: format.Integer})

	// One snapshot, so that every value is of the revision that the sheet states.
	var file *File
	err = db.InSnapshot(ctx, s.Pool, func(tx pgx.Tx) error {
		at, err := s.Office.OpenIn(ctx, tx)
		if err != nil {
			return err
		}
		candidates, err := t.candidates(ctx, tx, at)
		if err != nil {
			return err
		}
		file, err = writeFile(stem, t.Format, columns, func(write func([]string) error) error { return t.fill(ctx, at, candidates, fields, write) })
		return err
	})
	return file, err
}

func textColumns(headers ...string) (columns []format.Column) {
	for _, header := range headers {
		columns = append(columns, format.Column{Header: header, Type: format.String})
	}
	return columns
}

func columnType(field *register.Field) format.Type {
	switch field.Type {
	case register.TypeInteger:
		return format.Integer
	case register.TypeDate:
		return format.Date
	default:
		return format.String
	}
}

func (t Template) fields(canSeal bool) ([]*register.Field, error) {
	of, fields := t.Kind.table(), slices.Clone(identifying[t.Kind])
	if t.Kind == Memberships && t.IncludeEnded {
		fields = append(fields, membership.Spell)
	}
	add := func(field *register.Field) bool {
		isUsable := !field.Derived && !field.IsKey() && field != governor.SharedFromGID && (canSeal || !field.Sealed)
		if isUsable && !slices.Contains(fields, field) {
			fields = append(fields, field)
		}
		return isUsable || slices.Contains(fields, field)
	}
	for _, name := range t.Fields {
		if field := vocabularies[t.Kind][typed.Key(name)].field; field == nil || !add(field) {
			return nil, fault.Invalid("fields", "%.60q is not a field that this kind of sheet can set.", name)
		}
	}
	switch {
	case len(t.Fields) > 0:
	case t.Kind == NewEstablishments:
		return newEstablishmentFields, nil
	default:
		for _, field := range of.Fields {
			if field != membership.IsLeadCentre {
				add(field)
			}
		}
	}
	return fields, nil
}

// candidate is a record that a template may list, with the names of what it belongs to.
type candidate struct {
	ID, Other, Spell     int
	Establishment, Group string
}

func (t Template) fill(ctx context.Context, at *desk.Desk, candidates []candidate, fields []*register.Field, write func([]string) error) error {
	for batch := range slices.Chunk(candidates, workflow.BatchSize) {
		keys := make([]register.Key, len(batch))
		for i, c := range batch {
			keys[i] = register.Key{ID: c.ID, Other: c.Other, Spell: c.Spell}
		}
		standings, err := at.Standings(ctx, t.Kind.table(), keys)
		if err != nil {
			return err
		}
		for i, standing := range standings {
			if !slices.ContainsFunc(fields, func(f *register.Field) bool { return !f.IsKey() && at.MayPropose(standing.Subject, f.Name) }) {
				continue
			}
			cells := make([]string, len(fields), len(fields)+3)
			for j, field := range fields {
				cells[j] = spell(field, at.Show(standing.Subject, field, standing.Values.Get(field)), at.Codes)
			}
			if t.Kind != Establishments {
				cells = append(cells, batch[i].Establishment, batch[i].Group)
			}
			if err := write(append(cells, strconv.Itoa(at.Clock.Latest))); err != nil {
				return err
			}
		}
	}
	return nil
}

// spell gives a code by its name, unless that would be read back as another code.
func spell(field *register.Field, shown desk.Shown, codes *register.Codes) string {
	if field.List == nil || shown.Value == "" {
		return shown.Value
	}
	if value, err := field.Parse(shown.Label, codes); err == nil && value == shown.Value {
		return shown.Label
	}
	return shown.Value
}

// listing is how the records of a kind of sheet are found, under the name r. Each part is SQL.
type listing struct{ key, uid, isGoingOn, isListed string }

var listings = map[Kind]listing{
	Establishments: {"r.urn, 0, 0", "null::integer", "e.status_code is distinct from '2'", "true"},
	Governors:      {"r.gid, 0, 0", "r.uid", "r.is_current or r.is_upcoming", "true"},
	Memberships:    {"r.urn, r.uid, r.spell", "r.uid", "r.left_date is null and e.status_code is distinct from '2' and g.uid is not null", "g.type_code in ('05', '06', '10', '11')"},
}

func (t Template) candidates(ctx context.Context, tx pgx.Tx, at *desk.Desk) ([]candidate, error) {
	authority, err := establishment.LocalAuthority.Parse(t.LocalAuthority, at.Codes)
	if err != nil {
		return nil, err
	}
	table, listing, clause := t.Kind.table().Name, listings[t.Kind], new(where.Clause)
	at.Confine(clause, desk.Located{Table: "'" + table + "'", Other: "0", URN: "r.urn", UID: listing.uid})
	if clause.Add("r.is_public"); !t.IncludeEnded {
		clause.Add(listing.isGoingOn)
	}
	if where.If(clause, "r.urn = ?", recordsql.Int4(t.URN)); t.UID != 0 {
		clause.Add(fmt.Sprintf("g.uid = %[1]s or r.urn in (select urn from membership where uid = %[1]s and left_date is null)", clause.Arg(recordsql.Int4(t.UID))))
	}
	if authority != "" {
		clause.Add(`e.local_authority_code = ? or r.urn is null and g.uid in (
			select uid from membership join establishment using (urn) where left_date is null and local_authority_code = ?)`, authority, authority)
	}
	sql := fmt.Sprintf(`select %s, coalesce(e.name, ''), coalesce(g.name, '')
		from %s r left join establishment e on e.urn = r.urn left join establishment_group g on g.uid = %s and %s
		where %s order by r.urn, g.uid, 1, 3 limit %d`, listing.key, table, listing.uid, listing.isListed, clause, MaxRows+1)
	rows, _ := tx.Query(ctx, sql, append([]any{pgx.QueryExecModeDescribeExec}, clause.Args...)...)
	candidates, err := pgx.CollectRows(rows, pgx.RowToStructByPos[candidate])
	if err != nil {
		return nil, fmt.Errorf("list the records for a template: %w", err)
	}
	if len(candidates) > MaxRows {
		return nil, fault.New(fault.LimitExceeded, "The template would have more than %d rows. Narrow it to a local authority or a group.", MaxRows)
	}
	return candidates, nil
}
