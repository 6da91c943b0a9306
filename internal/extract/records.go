package extract

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/where"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

// Separators within a column's text: of imported cells and a tie's values, and of ties.
const (
	unitSeparator   = "\x1f"
	recordSeparator = "\x1e"
)

// records is a dataset of one table's public records. The database sorts and joins them, and they
// stream through one reused row, so memory does not grow with their number.
type records struct {
	*snapshot
	layout *columns.Layout
	// where is a condition on the establishment, e, and group, g, that a row is or belongs to, and on any other record, r.
	where where.Clause
	// ranked, unless it is empty, is the argument of where that lists the keys of the rows in their order.
	ranked string
	// private is nil unless a private field is chosen.
	private *privateDetails

	wantsSource bool
	row         columns.Row
	cells       []string
}

func (d *records) columns() []format.Column { return d.layout.ModernColumns() }

func (d *records) headers(f format.Format) []string {
	if f == format.LegacyCSV {
		return d.layout.Headers()
	}
	return f.Headers(d.columns())
}

func (d *records) count(ctx context.Context) (n int, err error) {
	err = d.tx.QueryRow(ctx, "select count(*) from "+d.from()+" where "+d.where.String(), d.where.Args...).Scan(&n)
	return n, err
}

// own is what statements call the record that each row is for.
func (d *records) own() string {
	if d.layout.Table == register.Establishments {
		return "e"
	}
	if d.layout.Table == register.Groups {
		return "g"
	}
	return "r"
}

// from joins all that a row might need. PostgreSQL drops the joins that a statement does not use.
func (d *records) from() string {
	table := d.layout.Table
	from := d.relation(table) + " " + d.own()
	if d.layout == columns.TrustHistory {
		// A group that has never had a member has a row of its own.
		from = fmt.Sprintf("(select * from %s m right join (select uid from %s g) g using (uid)) r", d.relation(table), d.relation(register.Groups))
	}
	if d.ranked != "" {
		from += fmt.Sprintf(" join unnest(%s::integer[]) with ordinality ranked (key, place) on ranked.key = %s.%s", d.ranked, d.own(), table.Fields[0].Column)
	}
	join := func(alias string, other *register.Table, field string) {
		if table.Field(field) != nil {
			from += fmt.Sprintf(" left join %s %s on %[2]s.%s = r.%s", d.relation(other), alias, other.Fields[0].Column, table.Field(field).Column)
		}
	}
	if table != register.Establishments {
		join("e", register.Establishments, "urn")
	}
	if table != register.Groups {
		join("g", register.Groups, "uid")
	}
	join("linked", register.Establishments, "linkedUrn")
	join("linked", register.Groups, "linkedUid")
	return from
}

func (d *records) newEncoder(ctx context.Context, f format.Format, out io.Writer) (encoder, error) {
	if err := d.readCodes(ctx); err != nil {
		return nil, err
	}
	if f != format.LegacyCSV {
		writer, err := f.NewWriter(out, d.columns())
		return modernEncoder{writer, d.modernCells}, err
	}
	d.wantsSource = !d.isPast // Only the latest imported rows are kept.
	writer := columns.NewLegacyWriter(out, d.layout, d.codes)
	for _, table := range []*register.Table{d.layout.Table, register.Groups} {
		headers, err := dbsqlc.New(d.tx).ImportedColumnList(ctx, table.Name)
		if err != nil {
			return nil, fmt.Errorf("read the imported columns: %w", err)
		}
		writer.UseSource(table, headers)
	}
	return legacyEncoder{writer, &d.row}, nil
}

// modernCells works the row's cells out once, however many formats ask.
func (d *records) modernCells() []string {
	if len(d.cells) == 0 {
		d.cells = d.layout.AppendModern(d.cells, &d.row, d.codes)
	}
	return d.cells
}

// part is the fields read of one record in a row.
type part struct {
	alias  string
	fields []*register.Field
	values register.Values
}

func (d *records) parts() (own, establishment, group *part) {
	table := d.layout.Table
	newPart := func(alias string, of *register.Table, isOwn bool) *part {
		p := &part{alias: alias, values: columns.NewValues(of)}
		for _, field := range d.layout.Fields() {
			wanted := field.Table == of && (of == table) == isOwn
			if wanted && !field.Private && !slices.Contains(p.fields, field) {
				p.fields = append(p.fields, field)
			}
		}
		return p
	}
	own, establishment, group = newPart(d.own(), table, true), newPart("e", register.Establishments, false), newPart("g", register.Groups, false)
	if key := table.Fields[0]; d.private != nil && !slices.Contains(own.fields, key) {
		own.fields = append(own.fields, key)
	}
	switch table {
	case register.Links:
		establishment.alias = "linked"
	case register.GroupLinks:
		group.alias = "linked"
	}
	return own, establishment, group
}

// statement selects the parts' fields, then the ties of the affiliated establishment, then the imported rows
// of the record and, for a membership, its group.
func (d *records) statement(parts []*part, affiliated *part) string {
	table, from := d.layout.Table, d.from()
	var columns []string
	for _, p := range parts {
		if len(p.fields) > 0 {
			columns = append(columns, recordsql.QualifiedAsText(p.alias+".", p.fields))
		}
	}
	ties, source, groupSource := "null", "null", "null"
	if affiliated != nil {
		ties, from = "t.ties", from+" left join ("+fmt.Sprintf(selectTies, d.relation(register.Memberships), d.relation(register.Groups))+") t on t.urn = "+affiliated.alias+".urn"
	}
	if d.wantsSource {
		source = "i.cells"
		from += fmt.Sprintf(" left join imported_row i on i.record = '%s' and (%s) = (%s)",
			table.Name, recordsql.PastKey("i.", table), recordsql.KeyColumns(d.own()+".", table))
	}
	if d.wantsSource && table == register.Memberships {
		groupSource = "ig.cells"
		from += fmt.Sprintf(" left join imported_row ig on ig.record = '%s' and ig.id = r.uid", register.Groups.Name)
	}
	columns = append(columns, ties+"::text", source+"::text", groupSource+"::text")
	order := recordsql.KeyColumns(d.own()+".", table)
	if d.ranked != "" {
		order = "ranked.place"
	}
	return fmt.Sprintf("select %s from %s where %s order by %s", strings.Join(columns, ", "), from, &d.where, order)
}

func (d *records) each(ctx context.Context, visit func() error) error {
	own, establishment, group := d.parts()
	parts := []*part{own, establishment, group}
	var affiliated *part
	for _, p := range parts {
		if slices.ContainsFunc(p.fields, func(field *register.Field) bool { return field.Table == register.Establishments && field.Resolved }) {
			affiliated = p
		}
	}
	d.row = columns.Row{Record: own.values, Establishment: establishment.values, Group: group.values}

	rows, err := d.tx.Query(ctx, d.statement(parts, affiliated), d.where.Args...)
	if err != nil {
		return err
	}
	defer rows.Close()

	var buffer []byte
	for rows.Next() {
		// One allocation holds all of a row's text.
		raw := rows.RawValues()
		buffer = buffer[:0]
		for _, cell := range raw {
			buffer = append(buffer, cell...)
		}
		text := string(buffer)
		next := func() (cell string) {
			cell, text, raw = text[:len(raw[0])], text[len(raw[0]):], raw[1:]
			return cell
		}
		for _, p := range parts {
			for _, field := range p.fields {
				p.values[field.Index] = next()
			}
		}
		if ties := next(); ties != "" {
			register.DeriveAffiliations(affiliated.values, d.parseTies(ties))
		}
		d.row.Source = splitCells(d.row.Source, next())
		d.row.GroupSource = splitCells(d.row.GroupSource, next())
		d.cells = d.cells[:0]
		if d.private != nil {
			if err := d.private.fill(ctx, own.values); err != nil {
				return err
			}
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}

func splitCells(reused []string, imported string) []string {
	if imported == "" {
		return reused[:0]
	}
	return slices.AppendSeq(reused[:0], strings.SplitSeq(imported, unitSeparator))
}

// selectTies gathers each establishment's memberships into one text, given the relations of memberships and groups.
const selectTies = `
	select m.urn, string_agg(concat(
		m.uid, e'\x1f', to_char(m.joined_date::timestamp, 'YYYY-MM-DD'), e'\x1f',
		to_char(m.left_date::timestamp, 'YYYY-MM-DD'), e'\x1f', m.left_date_basis,
		e'\x1f', g.type_code, e'\x1f', translate(g.name, e'\x1e', ' ')), e'\x1e') as ties
	from %s m
	join %s g on g.uid = m.uid
	group by m.urn`

func (d *records) parseTies(text string) (ties []register.Tie) {
	for tie := range strings.SplitSeq(text, recordSeparator) {
		cells := strings.SplitN(tie, unitSeparator, 6)
		membership, group := register.Memberships.NewValues(register.Key{}), register.Groups.NewValues(register.Key{})
		group.Set(register.GroupField.UID, cells[0])
		membership.Set(register.MembershipField.JoinedDate, cells[1])
		membership.Set(register.MembershipField.LeftDate, cells[2])
		membership.Set(register.MembershipField.LeftDateBasis, cells[3])
		group.Set(register.GroupField.Type, cells[4])
		group.Set(register.GroupField.Name, cells[5])
		ties = append(ties, register.Tie{Membership: register.NewMembership(membership, d.codes), Group: register.NewGroup(group, d.codes)})
	}
	return ties
}
