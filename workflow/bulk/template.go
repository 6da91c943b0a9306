package bulk

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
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
	desk, leave, err := s.sitDown(ctx)
	if err != nil {
		return nil, err
	}
	defer leave()
	fields, err := t.fields(desk.Keyring.CanSeal())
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
	tx, err := s.Pool.BeginTx(ctx, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly})
	if err != nil {
		return nil, fmt.Errorf("begin a template: %w", err)
	}
	defer func() { _ = tx.Rollback(context.WithoutCancel(ctx)) }()
	desk.DB = tx
	return writeFile(stem, t.Format, columns, func(write func([]string) error) error { return t.fill(ctx, desk, fields, write) })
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
	add := func(field *register.Field) bool {
		isUsable := !field.Derived && !field.IsKey() && field != governor.SharedFromGID && (canSeal || !field.Private)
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
	ID, Other            int
	Establishment, Group string
}

func (t Template) fill(ctx context.Context, desk request.Desk, fields []*register.Field, write func([]string) error) error {
	var revision int
	if err := desk.DB.QueryRow(ctx, "select revision from revision_counter").Scan(&revision); err != nil {
		return fmt.Errorf("read the revision: %w", err)
	}
	candidates, err := t.candidates(ctx, desk)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(candidates, workflow.BatchSize) {
		keys := make([]register.Key, len(batch))
		for i, c := range batch {
			keys[i] = register.Key{ID: c.ID, Other: c.Other}
		}
		standings, err := desk.Standings(ctx, t.Kind.table(), keys)
		if err != nil {
			return err
		}
		for i, standing := range standings {
			if !slices.ContainsFunc(fields, func(f *register.Field) bool { return !f.IsKey() && desk.MayPropose(standing.Subject, f.Name) }) {
				continue
			}
			cells := make([]string, len(fields), len(fields)+3)
			for j, field := range fields {
				cells[j] = spell(field, desk.Show(standing, field), desk.Codes)
			}
			if t.Kind != Establishments {
				cells = append(cells, batch[i].Establishment, batch[i].Group)
			}
			if err := write(append(cells, strconv.Itoa(revision))); err != nil {
				return err
			}
		}
	}
	return nil
}

// spell gives a code by its name, unless that would be read back as another code.
func spell(field *register.Field, shown request.Shown, codes *register.Codes) string {
	if field.List == nil || shown.Value == "" {
		return shown.Value
	}
	if value, err := field.Parse(shown.Label, codes); err == nil && value == shown.Value {
		return shown.Label
	}
	return shown.Value
}

// candidatesSQL takes the table, its key, its group and the condition on what has not ended. It finds a few
// more records than the field rules will allow.
const candidatesSQL = `
	with member as (
		select m.urn, m.uid, e.local_authority_code as authority from membership m join establishment e using (urn) where m.left_date is null
	)
	select %[2]s, coalesce(e.name, ''), coalesce(g.name, '')
	from %[1]s r left join establishment e on e.urn = r.urn left join establishment_group g on g.uid = %[3]s
	where r.is_public and (@ended or %[4]s)
		and (@whole or r.urn = any(@urns) or g.uid = any(@uids) or e.local_authority_code = any(@authorities)
			or r.urn in (select urn from member where uid = any(@uids))
			or r.urn is null and g.uid in (select uid from member where urn = any(@urns)))
		and (@urn = 0 or r.urn = @urn)
		and (@uid = 0 or g.uid = @uid or r.urn in (select urn from member where uid = @uid))
		and (@authority = '' or e.local_authority_code = @authority or r.urn is null and g.uid in (select uid from member where authority = @authority))
	order by r.urn, g.uid, 1 limit @most`

func (t Template) candidates(ctx context.Context, desk request.Desk) ([]candidate, error) {
	authority, err := establishment.LocalAuthority.Parse(t.LocalAuthority, desk.Codes)
	if err != nil {
		return nil, err
	}
	var urns, uids []int
	var authorities []string
	for _, scope := range desk.Reach.Scopes {
		urns, uids, authorities = append(urns, scope.URN), append(uids, scope.UID), append(authorities, scope.LocalAuthorityCode)
	}
	sql := map[Kind]string{
		Establishments: fmt.Sprintf(candidatesSQL, "establishment", "r.urn, 0", "null", "e.status_code is distinct from '2'"),
		Governors:      fmt.Sprintf(candidatesSQL, "governor", "r.gid, 0", "r.uid", "r.is_current"),
		Memberships: fmt.Sprintf(candidatesSQL, "membership", "r.urn, r.uid", "r.uid and g.type_code in ('05', '06', '10', '11')",
			"r.left_date is null and e.status_code is distinct from '2' and g.uid is not null"),
	}[t.Kind]
	rows, _ := desk.DB.Query(ctx, sql, pgx.QueryExecModeDescribeExec, pgx.NamedArgs{
		"ended": t.IncludeEnded, "whole": desk.Reach.IsWhole, "urns": urns, "uids": uids, "authorities": authorities,
		"urn": recordsql.Int4(t.URN), "uid": recordsql.Int4(t.UID), "authority": authority, "most": MaxRows + 1,
	})
	candidates, err := pgx.CollectRows(rows, pgx.RowToStructByPos[candidate])
	if err != nil {
		return nil, fmt.Errorf("list the records for a template: %w", err)
	}
	if len(candidates) > MaxRows {
		return nil, fault.New(fault.LimitExceeded, "The template would have more than %d rows. Narrow it to a local authority or a group.", MaxRows)
	}
	return candidates, nil
}
