package quality

import (
	"context"
	"fmt"
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/rules"
)

const roleChairOfGovernors = "1"

type surveyor struct {
	*desk.Desk

	queries  *dbsqlc.Queries
	findings []Finding
}

func survey(ctx context.Context, at *desk.Desk, queries *dbsqlc.Queries) ([]Finding, error) {
	s := &surveyor{Desk: at, queries: queries}
	for _, look := range []func(context.Context) error{s.locations, s.ukprns, s.links, s.roles, s.trusts, s.placeFindings} {
		if err := look(ctx); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(s.findings, func(a, b Finding) int { return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind) })
	return s.findings, nil
}

// place is the establishment or group in which something was found.
type place struct {
	table *register.Table
	id    int32
	name  string
}

// remedy is the change that would put a finding right.
type remedy struct {
	table *register.Table
	field string
}

func (s *surveyor) add(kind Kind, in place, by remedy, format string, args ...any) {
	finding := Finding{Kind: kind, Name: in.name, Message: fmt.Sprintf(format, args...), field: by.field, subject: rules.Subject{Table: by.table}}
	if in.table == register.Groups {
		finding.UID = new(int(in.id))
	} else {
		finding.URN = new(int(in.id))
	}
	s.findings = append(s.findings, finding)
}

func (s *surveyor) locations(ctx context.Context) error {
	rows, err := s.queries.QualityListMissingLocations(ctx)
	for _, row := range rows {
		in := place{register.Establishments, row.URN, row.Name}
		if row.Postcode == "" {
			s.add(MissingLocation, in, remedy{in.table, "postcode"}, "It has no postcode, and no position on the map.")
		} else {
			s.add(MissingLocation, in, remedy{in.table, "easting"}, "It has no position on the map. Check its postcode, %s.", row.Postcode)
		}
	}
	return err
}

func (s *surveyor) ukprns(ctx context.Context) error {
	rows, err := s.queries.QualityListDuplicateUKPRNs(ctx)
	for _, row := range rows {
		in := place{register.Establishments, row.ID, row.Name}
		if row.IsGroup {
			in.table = register.Groups
		}
		other := in.table.Describe(register.Key{ID: int(row.Other)})
		if row.Holders > 2 {
			other += fmt.Sprintf(" and %d more", row.Holders-2)
		}
		s.add(DuplicateUKPRN, in, remedy{in.table, "ukprn"}, "It shares the UKPRN %d with %s.", row.UKPRN, other)
	}
	return err
}

func (s *surveyor) links(ctx context.Context) error {
	rows, err := s.queries.QualityListLinks(ctx)
	if err != nil {
		return err
	}
	links := make([]*register.Link, len(rows))
	for i, row := range rows {
		link := register.Links.NewValues(register.Key{ID: int(row.URN), Other: int(row.LinkedURN)})
		link.Set(register.LinkField.Type, row.TypeCode)
		link.Set(register.LinkField.EstablishedDate, row.EstablishedDate)
		links[i] = register.NewLink(link, s.Codes)
	}
	successions, err := s.Successions(ctx, links)
	if err != nil {
		return err
	}
	circular := circularLinks(successions)
	for i, row := range rows {
		in, kind := place{register.Establishments, row.URN, row.Name}, s.Codes.Describe(register.LinkField.Type, row.TypeCode)
		if !row.HasReverse {
			s.add(OneWayLink, in, remedy{register.Links, rules.Create}, "Its link to establishment %d (%s) has no link back.", row.LinkedURN, kind)
		}
		if row.URN == row.LinkedURN || circular[links[i]] {
			s.add(CircularLink, in, remedy{register.Links, rules.Remove}, "Its link to establishment %d (%s) is part of a line of succession that returns to it.", row.LinkedURN, kind)
		}
	}
	return nil
}

func (s *surveyor) roles(ctx context.Context) error {
	var maintained []string
	for _, code := range s.Codes.All(register.EstablishmentTypes) {
		// A pupil referral unit has a management committee, and no governing body.
		if rules.EstablishmentFamily(code.Code, s.Codes) == rules.Maintained && code.Code != "14" {
			maintained = append(maintained, code.Code)
		}
	}
	vacant := func(in place, role string) {
		s.add(VacantRole, in, remedy{register.Governors, rules.Create}, "Nobody holds the role %s.", s.Codes.Describe(register.GovernorField.Role, role))
	}
	schools, err := s.queries.QualityListVacantChairs(ctx, maintained)
	if err != nil {
		return err
	}
	for _, row := range schools {
		vacant(place{register.Establishments, row.URN, row.Name}, roleChairOfGovernors)
	}
	trusts, err := s.queries.QualityListVacantTrustRoles(ctx)
	for _, row := range trusts {
		vacant(place{register.Groups, row.UID, row.Name}, row.Role)
	}
	return err
}

func (s *surveyor) trusts(ctx context.Context) error {
	rows, err := s.queries.QualityListEmptyTrusts(ctx)
	for _, row := range rows {
		s.add(EmptyTrust, place{register.Groups, row.UID, row.Name}, remedy{register.Groups, "closeDate"}, "It is open, but has no member that is open or proposed to open.")
	}
	return err
}

// placeFindings gives each finding the type and scopes of its establishment or group.
func (s *surveyor) placeFindings(ctx context.Context) error {
	for batch := range slices.Chunk(s.findings, workflow.BatchSize) {
		keys, places := map[*register.Table][]register.Key{}, map[*register.Table][]*Finding{}
		for i, finding := range batch {
			table, id := register.Establishments, finding.URN
			if id == nil {
				table, id = register.Groups, finding.UID
			}
			keys[table], places[table] = append(keys[table], register.Key{ID: *id}), append(places[table], &batch[i])
		}
		for table := range keys {
			standings, err := s.Standings(ctx, table, keys[table])
			if err != nil {
				return err
			}
			for i, finding := range places[table] {
				finding.subject = standings[i].Subject.For(finding.subject.Table)
			}
		}
	}
	return nil
}
