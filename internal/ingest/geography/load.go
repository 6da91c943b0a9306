package geography

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// DirectoryReport is what a load of the postcode directory found.
type DirectoryReport struct {
	queue.Changes

	// PostcodeAreas are those that the files cover. Postcodes in any other were left alone.
	PostcodeAreas string `json:"postcodeAreas,omitempty"`
	// UnknownCodes holds, by field, the codes that the lists of areas lack.
	UnknownCodes map[string]*UnknownCodes `json:"unknownCodes,omitempty"`
	Skipped      []string                 `json:"skipped,omitempty"`
	Refused      Refusals                 `json:"refused,omitempty"`
}

// UnknownCodes counts the postcodes with an unknown code of one kind, in all and for the first codes met.
type UnknownCodes struct {
	Postcodes int            `json:"postcodes"`
	Codes     map[string]int `json:"codes"`
}

// LoadDirectory updates the postcode table from the files, and then establishments' areas, in one transaction.
func (s *Service) LoadDirectory(ctx context.Context, run *queue.Run, files []sheet.File) (DirectoryReport, error) {
	report := DirectoryReport{UnknownCodes: map[string]*UnknownCodes{}}
	codes, err := s.writer.Codes(ctx)
	if err != nil {
		return report, err
	}
	report.Revision, err = s.writer.Write(ctx, origin(run, "geography"), func(set *workflow.ChangeSet) error {
		stager, err := newStager(ctx, set.Tx, codes, &report)
		if err != nil {
			return err
		}
		if err := eachTable(ctx, run, files, directoryFiles, func(table *sheet.Table) error { return stager.stage(ctx, table) }); err != nil {
			return err
		}
		run.Progress("updating postcodes", 0, 0)
		if err := stager.finish(ctx); err != nil {
			return err
		}
		run.Count("postcodes", stager.staged-stager.repeats)
		run.Count("postcodesRepeated", stager.repeats)
		run.Count("unknownCodes", 0)
		for _, unknown := range report.UnknownCodes {
			run.Count("unknownCodes", unknown.Postcodes)
		}
		areas := stager.postcodeAreas()
		report.PostcodeAreas = strings.Join(areas, " ")
		if len(report.Refused) > 0 {
			run.Count(queue.RefusedRows, len(report.Refused))
			areas, report.Skipped = nil, append(report.Skipped, "no postcode was removed, because rows were refused")
		}
		if err := mergePostcodes(ctx, set.Tx, run, areas); err != nil {
			return err
		}
		run.Progress("updating establishments", 0, 0)
		return placeEstablishments(ctx, set, run, &report.Changes)
	})
	return report, err
}

func origin(run *queue.Run, job string) workflow.Origin {
	return workflow.Origin{
		Source: register.SourceONS, Actor: workflow.SystemActor, Note: fmt.Sprintf("%s run %d", job, run.ID), DryRun: run.DryRun,
	}
}

const positionColumns = "is_terminated, easting, northing, latitude, longitude"

// eachArea joins a fragment of SQL for each area's column.
func eachArea(format string) string {
	fragments := make([]string, len(kinds))
	for i, kind := range kinds {
		fragments[i] = fmt.Sprintf(format, kind.field.Column)
	}
	return strings.Join(fragments, ", ")
}

// mergePostcodes writes only the rows that differ, so a quarter's release touches few. It removes those that are missing from the areas.
func mergePostcodes(ctx context.Context, tx pgx.Tx, run *queue.Run, areas []string) error {
	var (
		columns = positionColumns + ", " + eachArea("%s")
		held    = "p." + strings.ReplaceAll(columns, ", ", ", p.")
		merged  = "s." + strings.ReplaceAll(positionColumns, ", ", ", s.") + ", " + eachArea("nullif(coalesce(s.%[1]s, p.%[1]s), '"+noArea+"')")
	)
	var before int
	if err := tx.QueryRow(ctx, "select count(*) from postcodes").Scan(&before); err != nil {
		return fmt.Errorf("count postcodes: %w", err)
	}
	removed, err := tx.Exec(ctx, `
		delete from postcodes p
		where not exists (select from staged_postcodes s where s.postcode = p.postcode)
			and $1 and p.postcode ~ $2`, pgx.QueryExecModeExec, len(areas) > 0, "^("+strings.Join(areas, "|")+")[ 0-9]")
	if err != nil {
		return fmt.Errorf("remove postcodes: %w", err)
	}
	updated, err := tx.Exec(ctx, fmt.Sprintf(`
		update postcodes p set (%s) = (%s) from staged_postcodes s
		where s.postcode = p.postcode and (%s) is distinct from (%[2]s)`, columns, merged, held))
	if err != nil {
		return fmt.Errorf("update postcodes: %w", err)
	}
	added, err := tx.Exec(ctx, fmt.Sprintf(`
		insert into postcodes (postcode, %s)
		select postcode, %s, %s from staged_postcodes s
		where not exists (select from postcodes p where p.postcode = s.postcode)`,
		columns, positionColumns, eachArea("nullif(%s, '"+noArea+"')")))
	if err != nil {
		return fmt.Errorf("add postcodes: %w", err)
	}
	run.Count("postcodesAdded", int(added.RowsAffected()))
	run.Count("postcodesChanged", int(updated.RowsAffected()))
	run.Count("postcodesRemoved", int(removed.RowsAffected()))
	return run.CheckShare(int(removed.RowsAffected()), before)
}
